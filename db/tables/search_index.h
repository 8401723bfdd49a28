#pragma once

#include <set>
#include <string>

#include "db/sql/connection.h"

namespace layon::db {

// Blind to case and accents. Punctuation parts words, except the hyphens of a date.
std::set<std::string> searchWords(const std::string& text);

void addToIndex(Connection& sql, Num match, const std::string& text);

// From the match's summary, event and people.
void reindex(Connection& sql, Num match);

}  // namespace layon::db
