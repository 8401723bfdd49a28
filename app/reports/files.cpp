#include "app/reports/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include "app/platform/files.h"
#include "app/reports/words.h"
#include "db/disk.h"

namespace layon::reports {
namespace {

// Well inside the 255 bytes that file systems allow, with room for the ending.
constexpr qsizetype mostTitleBytes = 120;

db::Failed unwritten(const QString& path, const std::string& cause) {
    return db::Failed{
        {db::Fault::Disk, qstring(said(Phrase{"%1 cannot be written: %2", {path.toStdString(), cause}}))}};
}

}  // namespace

QString safeFileName(const QString& title, const QString& ending) {
    static const QRegularExpression forbidden{R"([<>:"/\\|?*\p{C}])"};
    static const QRegularExpression loose{R"(^[ .\-]+|[ .]+$)"};
    static const QRegularExpression device{R"(^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption};

    QString name = title.normalized(QString::NormalizationForm_C).replace(forbidden, " ").simplified();
    while (name.toUtf8().size() > mostTitleBytes) name.chop(name.back().isLowSurrogate() ? 2 : 1);
    name.remove(loose);
    if (name.isEmpty()) name = "Lay On";
    if (name.contains(device)) name.prepend('_');
    return name + ending;
}

QString freePath(const QString& folder, const QString& name) {
    const QFileInfo wanted{name};
    QString path = QDir{folder}.filePath(name);
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = QDir{folder}.filePath(wanted.completeBaseName() + " (" + QString::number(copy) + ")." + wanted.suffix());
    return path;
}

db::Attempt<QString> saveIn(const QString& folder, const QString& name,
                            const std::function<db::Done(const QString& path)>& write) {
    if (!platform::isAddress(folder)) {
        QDir{}.mkpath(folder);  // If this fails, the write says why.
        QString path = freePath(folder, name);
        return write(path).map([&] { return path; });
    }

    const db::Scratch drafts;
    if (!drafts.isMade()) return unwritten(name, said(Phrase{"the temporary folder cannot be written"}));
    const QString draft = drafts.filePath(name);
    if (const db::Done written = write(draft); !written) return db::failureOf(written);

    // Qt reads the name both as it stands and as a part of a URL, where these two signs have a meaning.
    QString place = freePath(folder, QString{name}.replace('#', '_').replace('%', '_'));
    if (const auto fault = platform::faultInCopying(draft, place)) return unwritten(name, fault->toStdString());
    return place;
}

db::Done saveWhole(const db::Archive& archive, const QString& path, const QByteArray& bytes) {
    const QFileInfo existing{path};
    if (existing.exists() && !existing.isFile()) return unwritten(path, said(Phrase{"it is not an ordinary file"}));
    if (existing.exists() && db::isFileOf(archive.path(), path))
        return unwritten(path, said(Phrase{"it is the archive"}));

    // Unbuffered, so that a full disk shows before the commit.
    QSaveFile file{path};
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() && file.commit()) {
        db::syncToDisk(existing.absolutePath());
        return {};
    }
    return unwritten(path, file.errorString().toStdString());
}

}  // namespace layon::reports
