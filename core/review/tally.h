#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/match/terms.h"

namespace layon::review {

// What is counted for a person or a team (docs/review.md). Times are in milliseconds.
enum class Figure : std::uint8_t {
    Matches,
    AttacksWon,
    AttacksLost,
    DefencesWon,
    DefencesLost,
    RoundsWon,
    RoundsLost,
    Bouts,  // Every round, double kills too, and every strike given or taken (6.2).
    PiecesTaken,
    PrisonersTaken,
    PrisonersFreed,
    QueensCaptured,
    KingsFelled,
    KingsLost,
    TimeOnBoard,
    Moves,
    MoveTime,
    Overtime,
};
constexpr auto spellings(Figure) {
    return std::array{"matches",         "attacks-won",     "attacks-lost", "defences-won", "defences-lost",
                      "rounds-won",      "rounds-lost",     "bouts",        "pieces-taken", "prisoners-taken",
                      "prisoners-freed", "queens-captured", "kings-felled", "kings-lost",   "time-on-board",
                      "moves",           "move-time",       "overtime"};
}

struct Tally {
    std::array<std::int64_t, spellings(Figure{}).size()> values{};

    std::int64_t& operator[](Figure figure) { return values[static_cast<std::size_t>(figure)]; }
    std::int64_t operator[](Figure figure) const { return values[static_cast<std::size_t>(figure)]; }

    Tally& operator+=(const Tally& more) {
        for (std::size_t index = 0; index < values.size(); ++index) values[index] += more.values[index];
        return *this;
    }

    std::int64_t combatsWon() const { return (*this)[Figure::AttacksWon] + (*this)[Figure::DefencesWon]; }
    std::int64_t combatsLost() const { return (*this)[Figure::AttacksLost] + (*this)[Figure::DefencesLost]; }
    Millis time(Figure figure) const { return Millis{(*this)[figure]}; }

    Millis averageMove() const {
        const std::int64_t moves = (*this)[Figure::Moves];
        return moves == 0 ? Millis{} : time(Figure::MoveTime) / moves;
    }

    friend bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace layon::review
