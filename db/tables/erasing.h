#pragma once

#include <string>

#include "core/match/match.h"
#include "db/sql/connection.h"

// An erased note leaves a digest of its text, by which it is known if it comes again. That holds for the match, its
// copies, and the matches that were played on from it.
namespace layon::db {

bool wasErased(Connection& sql, const Setup& setup, const action::Note& note);

// Gives whether this archive had not yet heard of it.
bool eraseText(Connection& sql, const std::string& root, const std::string& digest);
void eraseNote(Connection& sql, const Setup& setup, const std::string& text);

// If the note's text has not come yet, it is known by its place alone.
void eraseNoteAt(Connection& sql, Num num, const Match& match, std::size_t step);

// Rewrites the file, and applies its erasures to its rolling backups. It cannot be inside a transaction.
void removeErasedBytes(Connection& sql);
void rewriteFile(Connection& sql);

}  // namespace layon::db
