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
        {"suggest", "FILE [--level 1-5] [--seed N]",
         "Print the listed action that the computer would choose, where a team decides.",
         suggestAction, {1, 1}, {"level=", "seed="}},
        {"simulate", "[FILE] [--level 1-5] [--seed N]",
         "Print a record, with times, that the computer has played on to its end.",
         simulateMatch, {0, 1}, {"level=", "seed="}},
        {"forecast", "FILE [--json] [--seed N]",
         "Print how long a match of SCA live chess is likely to go on, and each team's chance.",
         forecastMatch, {1, 1}, {"json", "seed="}},
        {"import", "FILE... [--keep-legal-moves]",
         "Store records, PGN games, a tournament's file or another archive, and print each match's id.",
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
        {"tournament new", "--event NAME --format round-robin|knockout|double-elimination [--fields N] [--game NAME]\n"
                           "         [--date YYYY-MM-DD] [--title TITLE] [--twice] [--lot] [--people] [--option NAME=VALUE]...\n"
                           "         [--tie-breaks head-to-head,combats,kings,deciding-match] TEAM...",
         "Make the draw for these teams, in seeding order, and print the tournament's id.",
         drawTournament, {2, Arity::any},
         {"event=", "format=", "fields=", "game=", "date=", "title=", "twice", "lot", "people", "option=", "tie-breaks="}},
        {"tournament list", "",
         "List the tournaments.",
         listTournaments},
        {"tournament show", "ID [--json]",
         "Print its pairings, results and standings.",
         showTournament, {1, 1}, {"json"}},
        {"tournament result", "ID PAIRING white|black|draw|neither|none [--walkover] [--dry-run]",
         "Key in a result, or correct it. It first says what that unsettles, and --dry-run stops there.",
         keyInResult, {3, 3}, {"walkover", "dry-run"}},
        {"tournament choose", "ID PAIRING RESULT [--dry-run]",
         "Of the results that claim a pairing, make the one with this id count.",
         chooseResult, {3, 3}, {"dry-run"}},
        {"tournament withdraw", "ID TEAM [--back] [--dry-run]",
         "Give walkovers in the matches that a team has yet to play, or with --back put it back in.",
         withdrawEntrant, {2, 2}, {"back", "dry-run"}},
        {"tournament undo", "ID [--dry-run]",
         "Take back the latest result, choice or withdrawal that was keyed in.",
         undoRuling, {1, 1}, {"dry-run"}},
        {"tournament export", "ID [--field N] [--private]",
         "Print the file that hands a field its pairings, or that brings results back. import reads it.",
         exportTournament, {1, 1}, {"field=", "private"}},
        {"report", "ID --format pdf|html|csv|png --output FILE [--event] [--private] [--table fighters|combats]\n"
                   "         [--sheet lineup|badges|scoresheet|briefing|markers|marshal|draw|herald|story|replay]\n"
                   "         [--paper a4|letter] [--after N]",
         "Write the report of a match or its event, a sheet to print, a story, a replay or a picture.",
         writeReport, {1, 1}, {"format=", "output=", "event", "private", "table=", "sheet=", "paper=", "after="}},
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
