#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/review/standings.h"

// The figures in words, for a screen or a report to lay out.
namespace layon::review {

struct Column {
    std::string title;
    bool isNumber = false;
    int share = 1;  // Of the table's width.
};

struct Row {
    std::vector<std::string> cells;
    std::string personId;  // Whose career it leads to.
    std::string matchId;   // Or which match.
};

struct Table {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;
};

// One figure of the two teams, side by side.
struct Comparison {
    std::string title;
    ByTeam<std::int64_t> values;
    ByTeam<std::string> texts;
};
std::vector<Comparison> compareTeams(const Match& match, const MatchFigures& figures, const Translate& translate = {});

struct CareerMatch {
    std::string id;
    std::string title;
    std::string date;
    Tally tally;
};

// None of these gives a table that has no rows.
std::vector<Table> matchTables(const Match& match, const MatchFigures& figures, const Translate& translate = {});
// `unreadable` says why each of the event's other matches is left out.
std::vector<Table> occasionTables(std::span<const Match> matches, std::span<const std::string> teams,
                                  std::span<const std::string> unreadable, const Translate& translate = {});
std::vector<Table> careerTables(std::span<const CareerMatch> matches, const Translate& translate = {});

// "Aldith, Brand, Maud"
std::string listed(const std::vector<std::string>& names);

// "Heronmere, Ravensgard" and "Pawn, King".
std::string teamsOf(const Setup& setup, const Fighter& fighter, const Translate& translate = {});
std::string kindsOf(const Fighter& fighter, const Translate& translate = {});

// "Imprisoned"
std::string fateName(Fate fate, const Translate& translate = {});

}  // namespace layon::review
