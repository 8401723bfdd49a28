#include "app/cli/console.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <cstdio>

#include "app/platform/files.h"
#include "app/translation/translation.h"
#include "db/upkeep.h"

namespace layon::cli {
namespace {

const QString program = QStringLiteral("layon-cli");

bool isWrongWithTheFile(db::Fault fault) {
    return fault == db::Fault::Damaged || fault == db::Fault::Newer || fault == db::Fault::Foreign;
}

}  // namespace

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void printLine(std::string_view line) {
    print(line);
    print("\n");
}

QString onOneLine(QString text) {
    static const QRegularExpression control{R"(\p{Cc})"};
    return text.replace(control, " ");
}

void printJson(const QJsonObject& object) {
    printLine(QJsonDocument{object}.toJson(QJsonDocument::Compact).toStdString());
}

bool flush() { return std::fflush(stdout) == 0 && std::ferror(stdout) == 0; }

void tell(const QString& file, std::size_t line, const QString& message) {
    flush();
    const QString place = line == 0 ? file : file + ':' + QString::number(line);
    // A message may quote the input, whose control characters a terminal would obey.
    static const QRegularExpression control{R"([^\P{Cc}\n\t])"};
    const std::string text = QString{place + ": " + message + '\n'}.replace(control, "\uFFFD").toStdString();
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Status fail(const QString& message) { return failAt(program, 0, message); }

Status failAt(const QString& file, std::size_t line, const QString& message) {
    tell(file, line, message);
    return Status::Refused;
}

Status failAt(const QString& file, std::size_t line, const Refusal& refusal) {
    return failAt(file, line, QString::fromStdString(explain(refusal, qtTranslate())));
}

Status failAt(const QString& file, std::size_t line, const db::Failure& failure) {
    const bool isByTheRules = failure.fault == db::Fault::Refused && failure.refusal;
    return isByTheRules ? failAt(file, line, *failure.refusal) : failAt(file, line, failure.message);
}

Status wrongCall(const QString& message) {
    tell(program, 0, message + "\nTry layon-cli --help");
    return Status::WrongCall;
}

std::unique_ptr<db::Archive> openArchive(const Call& call) {
    const QString path = platform::archivePath(call.value("archive"));
    db::Attempt<std::unique_ptr<db::Archive>> archive = db::Archive::open(path);
    if (archive) return std::move(*archive);

    fail(archive.error().message);
    const std::vector<db::Backup> backups = db::backupsOf(path);
    if (isWrongWithTheFile(archive.error().fault) && !backups.empty())
        fail("It has been left untouched. Its latest backup is " + backups.front().path);
    return nullptr;
}

}  // namespace layon::cli
