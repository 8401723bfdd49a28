#pragma once

#include <map>
#include <vector>

#include "db/merging/histories.h"
#include "db/sql/connection.h"

// Notes merge as a set, by their text. A private one may have none: it was withheld from a public record, or erased.
namespace layon::db {

// Fills in the text that was withheld from stored notes. Gives the notes that are still missing, by their step in
// `incoming`, without any text that was erased.
std::map<std::size_t, action::Note> mergeNotes(Connection& sql, Num num, const Match& stored, const Match& incoming);

// Those that were erased with their text unknown, as every one was in version 1.
std::vector<PlacedNote> notesErasedByPlace(Connection& sql, Num num, const Match& match);

// The private notes of `other` that stand in those places, unless `match` still has their text.
std::vector<PlacedNote> notesInPlaceOf(const std::vector<PlacedNote>& erased, const Match& match, const Match& other);

}  // namespace layon::db
