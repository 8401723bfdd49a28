#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/match/match.h"
#include "core/review/tally.h"

// The figures of one match. Credit goes to whoever held the piece at that moment; undone actions count for nothing.
namespace layon::review {

struct Fighter {
    std::string name;           // An unnamed fighter is called after their first piece.
    bool isNamed = false;       // A stand-in is not.
    std::vector<Piece> pieces;  // Each team and kind that they were, in order.
    Tally tally;

    bool neverFought() const { return tally[Figure::Bouts] == 0; }
};

struct FoughtCombat {
    std::size_t step = 0;
    Millis at{};
    int turnNumber = 0;
    CombatKind kind = CombatKind::Position;
    std::optional<Square> square;
    BySide<Piece> pieces;
    BySide<std::string> names;
    BySide<int> wins;
    Side winner = Side::Attacker;
    bool forfeited = false;
    Fate fate = Fate::Killed;  // The loser's. A Rook that is killed at the winner's mercy counts as killed.
};

// 8.2 An offer that was withdrawn is no pledge.
struct Pledge {
    std::string queen;
    std::string team;  // Hers.
    std::string captors;
    std::string terms;
    bool paid = false;
};

struct MatchFigures {
    std::vector<Fighter> fighters;  // Most combats won first, then fewest lost.
    ByTeam<Tally> teams;            // The move clock's figures are the leader's.
    std::vector<FoughtCombat> combats;
    std::vector<Pledge> pledges;
    int turns = 0;
    Millis length{};  // From the start to the end, holds included.
    Millis held{};
};

// Less what was done in its first `skipped` actions.
MatchFigures figuresOf(const Match& match, const Translate& translate = {}, std::size_t skipped = 0);

// What it shares with its original was fought only once, so that is skipped if the original is among `matches`.
MatchFigures figuresAmong(const Match& match, std::span<const Match> matches, const Translate& translate = {});

// The order of MatchFigures::fighters.
bool foughtBetter(const Tally& one, const Tally& other);

}  // namespace layon::review
