#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/record/record.h"

// Standard chess as Portable Game Notation (docs/pgn.md).
namespace layon::pgn {

inline constexpr std::string_view gameName = "chess";
inline constexpr std::size_t mostBytes = std::size_t{64} * 1024 * 1024;
inline Refused tooManyBytes() { return refuse("A PGN file is limited to 64 MiB"); }

// Tells PGN from a .layon record by the start of a file, in any 8-bit encoding.
bool looksLikePgn(std::string_view text);

struct GameRead {
    record::Read<Match> match;  // A refusal names its line in the file.
    std::size_t line = 0;       // Where the game begins.
    double done = 0;            // The share of the text, from 0 to 1.
    bool wasExported = false;   // By Lay On, so the archive may hold the match that it was written from.

    // If it was refused for a move: the moves before that one, the result, and a note with the rest.
    std::optional<Match> legalPart;
};

// Hands over each game of a UTF-8 text, until `take` returns false. The same game always gets the same id.
Checked read(std::string_view text, const std::function<bool(GameRead)>& take, const Translate& translate = {});

// One game, with the blank line that follows it.
Result<std::string> write(const Match& match, record::Audience audience);

// PGN has no times or undone moves, so an exported game that is read back differs from its match's journal.
// This gives that match with whatever the game adds to it, or nothing if their moves or results disagree.
std::optional<Match> reconcile(Match stored, const Match& read);

// Equal for games whose tags name the same board of the same round, so that one may be the other at a later time.
// Empty if the tags say too little.
std::string pairingOf(const Setup& setup);

// Its moves and any `end`, a line each. If two games agree, the shorter one's text begins the longer one's.
std::string mainLineText(const Match& match);

}  // namespace layon::pgn
