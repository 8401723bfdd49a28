#include "app/recorder/input_file.h"

#include <QCoreApplication>
#include <algorithm>

#include "app/decoding/decoding.h"
#include "core/match/limits.h"
#include "db/disk.h"

namespace layon {
namespace {

db::Failed unreadable(const QString& why) {
    return db::Failed{
        {db::Fault::Refused, QCoreApplication::translate("InputFile", "The file cannot be read: %1").arg(why)}};
}

}  // namespace

db::Attempt<InputFile> InputFile::open(const QString& path) {
    if (path != "-" && db::isOfOpenArchive(path)) {
        return db::Failed{
            {db::Fault::Refused, QCoreApplication::translate("InputFile", "This is the archive that is in use")}};
    }
    InputFile input;
    QFile& file = *input.m_file;
    if (path != "-") file.setFileName(path);
    if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        return unreadable(file.errorString());
    return input;
}

db::Done InputFile::readPast(std::size_t limit, std::string& text) {
    constexpr qint64 pieceBytes = qint64{64} * 1024;
    while (!m_hasEnded && text.size() <= limit) {
        const QByteArray piece = m_file->read(pieceBytes);
        if (m_file->error() != QFile::NoError) return unreadable(m_file->errorString());
        text.append(piece.constData(), static_cast<std::size_t>(piece.size()));
        m_hasEnded = piece.isEmpty();
    }
    return {};
}

db::Attempt<std::string> InputFile::readRecord() {
    std::string text;
    if (const db::Done read = readPast(limits::recordBytes, text); !read) return db::failureOf(read);
    if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) return text;

    if (!m_hasEnded) return db::Failed{db::failureFor(limits::tooManyBytes().value())};
    return decodeText(text).map_error(db::failureFor);
}

double InputFile::shareDone(std::size_t unused) const {
    if (m_file->isSequential() || m_file->size() == 0) return m_hasEnded && unused == 0 ? 1 : 0;
    const double used = static_cast<double>(m_file->pos()) - static_cast<double>(unused);
    return std::clamp(used / static_cast<double>(m_file->size()), 0.0, 1.0);
}

}  // namespace layon
