#pragma once

#include <string>
#include <vector>

#include "db/sql/connection.h"

// Play that differs is kept under the match's id plus a mark and a few digits, so every device can tell its kin.
namespace layon::db {

std::string rootOf(const std::string& id);
std::string idForCopyOf(const std::string& id);

// The stored match with that id, if there is one, and then its other copies. The bin is included.
std::vector<Num> kinOf(Connection& sql, const std::string& id);

// Marks them, so that one counts. Every device that has the same copies and choices marks the same one.
void settleCopies(Connection& sql, const std::string& id);

}  // namespace layon::db
