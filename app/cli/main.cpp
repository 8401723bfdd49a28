#include <QCommandLineParser>
#include <QCoreApplication>
#include <algorithm>
#include <csignal>

#include "app/cli/console.h"
#include "app/platform/device.h"
#include "app/translation/translation.h"

namespace layon::cli {
namespace {

const QStringList commonOptions{"archive=", "help", "h", "version"};

QString usageOf(const Command& command) { return (command.name + ' ' + command.usage).trimmed(); }

Status printHelp(std::span<const Command> shown) {
    printLine("Usage: layon-cli [--archive FILE] COMMAND\n");
    for (const Command& command : shown)
        printLine(QStringLiteral("  %1\n      %2").arg(usageOf(command), command.summary).toStdString());
    printLine(R"(
  --archive FILE  Use this archive, in place of LAYON_ARCHIVE or the one in the data folder.
  --help          Print this, or the part about one command.
  --version       Print the version.

A record named - is read from standard input.
The status is 0 for success, 1 for refused input or a failed write, and 2 for a wrong call.)");
    return Status::Success;
}

// Options may come before the command's name, so the parser has to know those of every command.
void addOptions(QCommandLineParser& parser) {
    QStringList options = commonOptions;
    for (const Command& command : commands()) options += command.options;
    options.removeDuplicates();
    for (const QString& option : options)
        parser.addOption({option.section('=', 0, 0), {}, option.endsWith('=') ? "VALUE" : ""});
}

bool takes(const Command& command, const QString& option) {
    const QStringList taken = commonOptions + command.options;
    return taken.contains(option) || taken.contains(option + '=');
}

Status runCommand(const Command& command, const QCommandLineParser& parser) {
    Call call{parser.positionalArguments().mid(command.name.count(' ') + 1)};
    for (const QString& option : parser.optionNames()) {
        if (!takes(command, option))
            return wrongCall(QStringLiteral("%1 has no option --%2").arg(command.name, option));
        const bool hasValue = (commonOptions + command.options).contains(option + '=');
        call.options[option] = hasValue ? parser.value(option) : QString{};
        if (hasValue) call.values[option] = parser.values(option);
        if (hasValue && call.value(option).isEmpty())
            return wrongCall(QStringLiteral("--%1 needs a value").arg(option));
    }
    if (call.arguments.size() < command.arguments.least || call.arguments.size() > command.arguments.most)
        return wrongCall("Usage: layon-cli " + usageOf(command));
    return command.run(call);
}

Status run(const QStringList& arguments) {
    QCommandLineParser parser;
    addOptions(parser);
    if (!parser.parse(arguments)) return wrongCall(parser.errorText());
    if (parser.isSet("version")) {
        printLine("layon-cli " LAYON_VERSION);
        return Status::Success;
    }

    const QStringList words = parser.positionalArguments();
    const auto command = std::ranges::find_if(commands(), [&](const Command& each) {
        const QStringList name = each.name.split(' ');
        return words.mid(0, name.size()) == name;
    });
    const bool isKnown = command != commands().end();
    if (parser.isSet("help") || parser.isSet("h")) return printHelp(isKnown ? std::span{command, 1} : commands());
    if (words.isEmpty()) return wrongCall("Name a command");
    if (!isKnown) return wrongCall("There is no such command: " + words.join(' '));
    return runCommand(*command, parser);
}

}  // namespace
}  // namespace layon::cli

int main(int argc, char** argv) {
    using namespace layon::cli;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A file at its size limit is a failed write like any other.
#endif
    layon::platform::prepareConsole();
    const QCoreApplication application{argc, argv};
    layon::loadTranslation();
    const Status status = run(QCoreApplication::arguments());
    return static_cast<int>(flush() ? status : fail("Standard output cannot be written"));
}
