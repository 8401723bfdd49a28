#pragma once

#include <cstdint>
#include <string>

#include "db/sql/connection.h"

// A value that someone has typed in carries the time of it, so that every device agrees on which of two stands.
namespace layon::db {

// Milliseconds since 1970. A value that came from a file, and was never corrected, has 0.
using Stamp = std::int64_t;

struct Field {
    std::string table;
    Num num = 0;
    std::string column;
};

struct Stamped {
    std::string text;
    Stamp stamp = 0;
};

Stamp stampOf(Connection& sql, const Field& field);
Stamped stampedAt(Connection& sql, const Field& field);

// Now, or if the device's date is behind, just after `latest`.
Stamp stampAfter(Stamp latest);

// A stamp never goes back.
void raiseStamp(Connection& sql, const Field& field, Stamp stamp);
void stampNow(Connection& sql, const Field& field);

// The later correction stands. Of two that were never corrected, `theirs` only fills a blank.
bool supersedes(const Stamped& theirs, const Stamped& ours);

// Stores it, with the time, if it differs.
void correctField(Connection& sql, const Field& field, const std::string& text, Stamp after = 0);

// Stores it if it supersedes what is there.
void takeField(Connection& sql, const Field& field, const Stamped& theirs);

}  // namespace layon::db
