#include <QCoreApplication>
#include <QProcess>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/platform/files.h"
#include "app/reports/request.h"

namespace layon::cli {
namespace {

// Empty if the option is left out, or is one of its words.
template <Spelled Enum>
QString faultIn(const Call& call, const QString& option) {
    if (!call.has(option) || parse<Enum>(call.value(option).toStdString())) return {};
    return QStringLiteral("--%1 is one of %2").arg(option, wordsOf<Enum>());
}

QString faultIn(const Call& call) {
    if (!call.has("format") || !call.has("output")) return "report needs --format and --output";
    for (const QString& fault : {faultIn<reports::Format>(call, "format"), faultIn<reports::CsvTable>(call, "table"),
                                 faultIn<reports::Sheet>(call, "sheet"), faultIn<reports::Paper>(call, "paper")})
        if (!fault.isEmpty()) return fault;
    const bool isCsv = call.value("format") == "csv";
    if (call.has("table") && !isCsv) return "--table is only for --format csv";
    const bool isPng = call.value("format") == "png";
    if (call.has("sheet") && (isCsv || isPng)) return "--sheet is only for --format pdf or html";
    if (call.value("sheet") == "replay" && call.value("format") != "html")
        return "--sheet replay is only for --format html";
    if (call.has("after") && !isPng) return "--after is only for --format png";
    if (bool isNumber = false; call.has("after") && (call.value("after").toInt(&isNumber) < 0 || !isNumber))
        return "--after is a number of actions";
    if (call.value("sheet") == "marshal" && !call.has("private"))
        return "--sheet marshal is private, so it needs --private";
    return {};
}

}  // namespace

// A report needs Qt Gui, which would slow the start of every command, so a program beside this one makes it.
Status writeReport(const Call& call) {
    if (const QString fault = faultIn(call); !fault.isEmpty()) return wrongCall(fault);

    QMap<QString, QString> values = call.options;
    values["id"] = call.arguments.front();
    values["archive"] = platform::archivePath(call.value("archive"));
    QStringList arguments;
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        arguments.append(value.key() + '=' + (value->isEmpty() && value.key() != "id" ? "yes" : *value));

    const QString program = QCoreApplication::applicationDirPath() + "/layon-report";
    const int status = QProcess::execute(program, arguments);
    if (status < 0) return fail(program + (status == -2 ? " is missing or cannot be started" : " has crashed"));
    return status == 0 ? Status::Success : Status::Refused;
}

}  // namespace layon::cli
