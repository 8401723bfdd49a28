#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/tournament/plan.h"

// What happens in a tournament is two sets: the matches played for it, and the organiser's rulings. Neither has an
// order, so tablets that have the same sets agree, however they came by them.
namespace layon::tournament {

enum class Score : std::uint8_t { White, Black, Draw, Neither, InPlay };
constexpr auto spellings(Score) { return std::array{"white", "black", "draw", "neither", "in-play"}; }
constexpr Score winFor(Team side) { return side == Team::White ? Score::White : Score::Black; }

enum class Basis : std::uint8_t { Match, Paper, Walkover, Withdrawal };
constexpr auto spellings(Basis) { return std::array{"match", "paper", "walkover", "withdrawal"}; }

// That a pairing ended in some way. It counts only while those two are the pairing's entrants.
struct Scorecard {
    std::string id;  // The ruling's, or a digest of the match's result.
    std::size_t pairing = 0;
    ByTeam<Seed> sides;
    Score score = Score::InPlay;
    Basis basis = Basis::Match;
    std::string matchId;
    ByTeam<int> combats;
    ByTeam<int> kings;

    std::optional<Seed> winner() const {
        return score > Score::Black ? std::nullopt
                                    : std::optional{sides[score == Score::White ? Team::White : Team::Black]};
    }
    friend bool operator==(const Scorecard&, const Scorecard&) = default;
};

// Nothing is ever taken out of the set: a later ruling overrules it.
struct Ruling {
    enum class Kind : std::uint8_t {
        Result,
        Clearing,  // Of a pairing's result.
        Withdrawal,
        Return,  // Of an entrant who had withdrawn.
        Undo,    // What it overrules no longer overrules anything.
    };
    Kind kind = Kind::Result;
    Scorecard claim;  // For a clearing, only its pairing.
    Seed entrant = 0;
    std::vector<std::string> overrules;

    std::string id;
    std::int64_t stamp = 0;  // Says only which is the latest, for Undo.
};
constexpr auto spellings(Ruling::Kind) { return std::array{"result", "clearing", "withdrawal", "return", "undo"}; }

struct Tournament {
    Plan plan;
    std::vector<Scorecard> played;
    std::vector<Ruling> rulings;
};

}  // namespace layon::tournament
