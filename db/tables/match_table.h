#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/match.h"
#include "db/sql/connection.h"

// A match as rows: its set-up, its journal, and what is kept beside them.
namespace layon::db {

// A summary's result, beside "white", "black" and "draw".
inline constexpr const char* doubleForfeit = "forfeited";

std::optional<Num> findMatch(Connection& sql, const std::string& id);
Num requireMatch(Connection& sql, const std::string& id);

// Replays it. Stops with Fault::UnreadableMatch if a line is refused.
Match readMatch(Connection& sql, Num num);

// None if it is unreadable.
std::optional<Match> readMatchIfSound(Connection& sql, Num num);

// Each under the spelling that the match has for them.
std::vector<Person> peopleIn(Connection& sql, Num num);

Num insertMatch(Connection& sql, const Match& match, const std::string& id);

// Fills the blanks of its set-up from another record of it: the title, the event, teams, people and the like. The
// lines first stored stay as they were. Gives whether there were any.
bool fillSetup(Connection& sql, Num num, const Match& stored, const Match& given);

// The entries after the first `stored`.
void appendEntries(Connection& sql, Num num, const Match& match, std::size_t stored);

// Whether all that there is to append is one row of the journal, with nothing to keep beside it.
bool isOneRowAhead(const Match& match, std::size_t stored);
void insertEntry(Connection& sql, Num num, const Match& match, std::size_t step);

// Keeps the text if the step is a private note, unless it has one or had it erased.
void keepPrivateText(Connection& sql, Num num, const Match& match, std::size_t step);

// Its summary and search words. Its figures will be counted afresh.
void summarise(Connection& sql, Num num, const Match& match);
bool isSummarised(Connection& sql, Num num, const Match& match);

}  // namespace layon::db
