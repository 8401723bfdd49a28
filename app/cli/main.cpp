#include <QCommandLineParser>
#include <QCoreApplication>
#include <QSet>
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

// Options may come before the command's name, so the parser has to know those of every command. One may take a
// value for one command and none for another, and then `own` has its way.
void addOptions(QCommandLineParser& parser, const QStringList& own) {
    QStringList others;
    for (const Command& command : commands()) others += command.options;
    others.sort();  // So that the form with no value comes first.
    QSet<QString> added;
    for (const QString& option : commonOptions + own + others) {
        const QString name = option.section('=', 0, 0);
        if (!added.contains(name)) parser.addOption({name, {}, option.endsWith('=') ? "VALUE" : ""});
        added << name;
    }
}

// Null if the arguments name none.
const Command* commandIn(const QStringList& arguments) {
    for (const Command& command : commands()) {
        const QStringList name = command.name.split(' ');
        if (!arguments.contains(name.back())) continue;
        QCommandLineParser parser;
        addOptions(parser, command.options);
        std::ignore = parser.parse(arguments);
        if (parser.positionalArguments().mid(0, name.size()) == name) return &command;
    }
    return nullptr;
}

// Those of two words that begin with this one.
std::vector<Command> commandsUnder(const QString& word) {
    std::vector<Command> group;
    for (const Command& command : commands())
        if (command.name.startsWith(word + ' ')) group.push_back(command);
    return group;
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
    const Command* const command = commandIn(arguments);
    QCommandLineParser parser;
    addOptions(parser, command ? command->options : QStringList{});
    if (!parser.parse(arguments)) return wrongCall(parser.errorText());
    if (parser.isSet("version")) {
        printLine("layon-cli " LAYON_VERSION);
        return Status::Success;
    }

    const QStringList words = parser.positionalArguments();
    const std::vector<Command> group = commandsUnder(words.value(0));
    if (parser.isSet("help") || parser.isSet("h"))
        return printHelp(command ? std::span{command, 1} : group.empty() ? commands() : std::span{group});
    if (words.isEmpty()) return wrongCall("Name a command");
    if (!command && !group.empty()) {
        QStringList names;
        for (const Command& each : group) names << each.name.section(' ', 1);
        return wrongCall(words.first() + " is followed by one of " + names.join(", "));
    }
    if (!command) return wrongCall("There is no such command: " + words.join(' '));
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
