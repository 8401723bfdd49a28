#include "app/cli/commands.h"

namespace layon::cli {

std::span<const Command> commands() {
    // clang-format off
    static const QString sheetUsage =
        "\n         [--name COLUMN[+COLUMN]] [--column MEANING=COLUMN[+COLUMN]]... [--ignore COLUMN]... [--blocks]"
        "\n         [--sheet NAME]... [--header ROW] [--list] [--skip ROW]... [--same TYPED=MEANT]...";
    static const QStringList sheetOptions{"name=", "column=", "ignore=", "blocks", "sheet=", "header=", "list",
                                          "skip=", "same="};
    static const std::vector<Command> all{
        {"replay", "FILE [--json | --trace]",
         "Print a record's chronicle and last position, its last state, or every state.",
         replayRecord, {1, 1}, {"json", "trace"}},
        {"perft", "FILE DEPTH",
         "Count the sequences of DEPTH listed actions from a record's last state.",
         countSequences, {2, 2}},
        {"import", "FILE... [--keep-legal-moves]",
         "Store records, PGN games or the matches of another archive, and print each match's id.",
         importFiles, {1, Arity::any}, {"keep-legal-moves"}},
        {"record", "",
         "Store one record from standard input as it comes, and confirm each action once it is safe.",
         recordLive},
        {"list", "[WORD...] [--json] [--bin]",
         "List the matches, newest first. Words narrow it by person, team, title, event or date.",
         listMatches, {0, Arity::any}, {"json", "bin"}},
        {"choose", "ID",
         "Of copies of a match whose play differs, make this the one that counts.",
         chooseCopy, {1, 1}},
        {"export", "[ID...] [--format layon|json|pgn] [--private]",
         "Print those matches, or all. --private keeps modern names and the text of private notes.",
         exportMatches, {0, Arity::any}, {"format=", "private"}},
        {"roster check", "FILE" + sheetUsage,
         "Read a roster (CSV, TSV, .xlsx or a list of names), store nothing, and print its public columns.",
         checkRoster, {1, 1}, sheetOptions},
        {"roster import", "FILE [--into EVENT [--date YYYY-MM-DD]] [--replace] [--forget]" + sheetUsage,
         "Store a roster's people; with --into, on the roster of that event, with their teams and roles.",
         importRoster, {1, 1}, sheetOptions + QStringList{"into=", "date=", "replace", "forget"}},
        {"report", "ID --format pdf|html|csv --output FILE [--event] [--private] [--table fighters|combats]\n"
                   "         [--sheet lineup|badges|scoresheet|briefing|markers|marshal] [--paper a4|letter]",
         "Write the report of a match, or of its event, or a sheet to print before the day.",
         writeReport, {1, 1}, {"format=", "output=", "event", "private", "table=", "sheet=", "paper="}},
        {"backup", "FILE",
         "Make a consistent copy of the archive, also while a match is being recorded.",
         backUp, {1, 1}},
        {"check", "",
         "Check the archive's integrity, then replay every match.",
         checkArchive},
    };
    // clang-format on
    return all;
}

}  // namespace layon::cli
