#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/record_file.h"
#include "app/cli/state_json.h"
#include "app/translation/translation.h"
#include "core/herald/chronicle.h"
#include "core/record/record.h"
#include "core/review/perft.h"
#include "core/text/text.h"

namespace layon::cli {
namespace {

void printState(const Match& match) { printJson(stateOf(match)); }

void printPosition(const View& view) {
    for (int rank = 7; rank >= 0; --rank) {
        std::string line = std::to_string(rank + 1) + ' ';
        for (int file = 0; file < 8; ++file) {
            const PieceView* piece = view.at(Square{file, rank});
            line += {' ', piece ? fenLetter(*piece) : '.'};
        }
        printLine(line);
    }
    printLine("   a b c d e f g h\n");
    printLine(view.outcome ? "Result: " + spell(*view.outcome)
                           : "Prompt: " + spell(view.prompt) + ". Turn: " + spell(view.turn) + '.');
}

}  // namespace

Status replayRecord(const Call& call) {
    if (call.has("json") && call.has("trace")) return wrongCall("Give --json or --trace, not both");
    const QString& path = call.arguments.first();
    if (call.has("trace")) return replayFile(path, printState) ? Status::Success : Status::Refused;

    const std::optional<Match> match = replayFile(path);
    if (!match) return Status::Refused;
    if (call.has("json")) {
        printState(*match);
    } else {
        printLine(herald::writeChronicle(*match, record::Audience::Public, {.translate = qtTranslate()}));
        printPosition(match->view());
    }
    return Status::Success;
}

Status countSequences(const Call& call) {
    constexpr int deepest = 100;  // Far past any that would finish, and well within the stack.
    const std::optional<int> depth = parseCount(call.arguments.last().toStdString());
    if (!depth || *depth > deepest) return wrongCall(QStringLiteral("DEPTH is a number from 0 to %1").arg(deepest));

    const std::optional<Match> match = replayFile(call.arguments.first());
    if (!match) return Status::Refused;
    printLine(std::to_string(perft(match->now(), *depth)));
    return Status::Success;
}

}  // namespace layon::cli
