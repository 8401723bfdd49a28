// How a game of chessmen looks to the engine. It goes by each game's own gaits and reaches, so one serves them all.
#include <algorithm>

#include "core/table/chessmen_game.h"

namespace layon::table {
namespace {

constexpr int fullArmy = 3000;  // The worth of a team's pieces, pawns aside, at which the opening is in full swing.
constexpr int pawnWorth = 100;

// 0 in a corner, and 6 on the four middle squares.
constexpr int centrality(Square square) {
    return std::min(square.file(), 7 - square.file()) + std::min(square.rank(), 7 - square.rank());
}

}  // namespace

struct ChessmenGame::Survey {
    ByTeam<PawnGait> gaits;
    ByTeam<SquareSet> pawns;
    ByTeam<SquareSet> pawnGuards;
    ByTeam<int> army;  // Up to `fullArmy`.
    ByTeam<int> worth;
    ByTeam<const Piece*> kings;

    // Between the value for the opening and that for the ending, by what the enemy has left.
    int blend(Team team, int opening, int ending) const {
        return (opening * army[other(team)] + ending * (fullArmy - army[other(team)])) / fullArmy;
    }
};

int ChessmenGame::worthOf(const Piece& piece) const {
    constexpr std::array worths{0, 950, 500, 335, 320, pawnWorth, 0};
    return worths[static_cast<std::size_t>(piece.kind)];
}

// The dearest victim first, by the cheapest attacker.
int ChessmenGame::promiseOf(const action::Move& move) const {
    const Piece& piece = *board().at(move.from);
    const Piece* victim = victimOf(piece, move.to);
    const bool arrives = piece.kind == Kind::Pawn && promotesOn(move.to, piece.team);
    if (!victim && !arrives) return centrality(move.to) - centrality(move.from);

    constexpr int kingWorth = 5000;
    int gain = !victim ? 0 : victim->kind == Kind::King ? kingWorth : worthOf(*victim);
    if (arrives) gain += worthOf({.kind = move.promotion.value_or(Kind::Queen)});
    return Choice::strike + std::max(0, gain - worthOf(piece) / 16);
}

Choices ChessmenGame::strikes() const {
    Choices strikes;
    for (const Piece& piece : board().pieces()) {
        if (piece.team != turn() || !piece.onBoard()) continue;
        for (const Square to : targetsOf(piece)) {
            if (board().isEmpty(to) && (piece.kind != Kind::Pawn || !promotesOn(to, piece.team))) continue;
            const action::Move move = bestMove(piece, to);
            strikes.push_back({move, promiseOf(move)});
        }
    }
    return strikes;
}

int ChessmenGame::pawnScore(const Piece& pawn, const Survey& survey) const {
    const Team enemy = other(pawn.team);
    const Direction ahead = survey.gaits[pawn.team].step;
    int steps = 0;
    bool isPassed = true;
    bool isDoubled = false;
    Square last = pawn.square;
    for (auto next = last.step(ahead); next; next = next->step(ahead), ++steps) {
        last = *next;
        isPassed = isPassed && !survey.pawns[enemy].contains(last) && !survey.pawnGuards[enemy].contains(last);
        isDoubled = isDoubled || survey.pawns[pawn.team].contains(last);
    }
    if (!promotesOn(last, pawn.team)) return -30;

    constexpr std::array passedBonus{0, 130, 80, 45, 25, 12, 8, 8};
    const int passed = isPassed && !isDoubled ? passedBonus[static_cast<std::size_t>(steps)] : 0;
    const int middle = std::max(0, centrality(pawn.square) - 3);
    return survey.blend(pawn.team, 8 * middle + passed / 2, 15 + 4 * (6 - steps) + passed) +
           (survey.pawnGuards[pawn.team].contains(pawn.square) ? 7 : 0) - (isDoubled ? 12 : 0);
}

int ChessmenGame::kingScore(const Piece& king, const Survey& survey) const {
    int shelter = 0;
    forEachReached(board(), king.square, reachOf(Kind::King),
                   [&](Square square) { shelter += survey.pawns[king.team].contains(square) ? 1 : 0; });
    const int middle = centrality(king.square);
    const int strayed = std::abs(king.square.rank() - farRank(other(king.team)));
    int score = survey.blend(king.team, 12 * shelter - 14 * std::max(middle, 1) - 10 * strayed, 10 * middle);

    // With the game won, the enemy King is driven to a corner.
    const Piece* quarry = survey.kings[other(king.team)];
    if (quarry && survey.worth[king.team] > survey.worth[quarry->team] + 400)
        score -= survey.blend(king.team, 0,
                              20 * centrality(quarry->square) + 12 * distanceBetween(king.square, quarry->square));
    return score;
}

int ChessmenGame::pieceScore(const Piece& piece, const Survey& survey) const {
    const Team enemy = other(piece.team);
    const Piece* king = survey.kings[enemy];
    int squares = 0;
    int nearKing = 0;
    forEachReached(board(), piece.square, reach(piece), [&](Square square) {
        squares += survey.pawnGuards[enemy].contains(square) || survey.pawns[piece.team].contains(square) ? 0 : 1;
        nearKing += king && distanceBetween(square, king->square) <= 1 ? 1 : 0;
    });
    constexpr std::array forSquare{0, 1, 3, 4, 3};
    constexpr std::array forCentre{0, 1, 0, 4, 9};
    const auto kind = static_cast<std::size_t>(piece.kind);
    return forSquare[kind] * squares + forCentre[kind] * (centrality(piece.square) - 3) + 9 * nearKing -
           (survey.pawnGuards[enemy].contains(piece.square) ? 25 : 0);
}

int ChessmenGame::evaluation() const {
    Survey survey{{{gait(Team::White), gait(Team::Black)}}};
    for (const Piece& piece : board().pieces()) {
        if (!piece.onBoard()) continue;
        const int worth = worthOf(piece);
        survey.worth[piece.team] += worth;
        if (piece.kind == Kind::King) {
            survey.kings[piece.team] = &piece;
        } else if (piece.kind != Kind::Pawn) {
            survey.army[piece.team] = std::min(fullArmy, survey.army[piece.team] + worth);
        } else {
            survey.pawns[piece.team].add(piece.square);
            for (const Direction capture : survey.gaits[piece.team].captures)
                if (const auto guarded = piece.square.step(capture)) survey.pawnGuards[piece.team].add(*guarded);
        }
    }

    ByTeam<int> scores = survey.worth;
    scores[turn()] += 12;
    for (const Piece& piece : board().pieces()) {
        if (!piece.onBoard()) continue;
        scores[piece.team] += piece.kind == Kind::Pawn   ? pawnScore(piece, survey)
                              : piece.kind == Kind::King ? kingScore(piece, survey)
                                                         : pieceScore(piece, survey);
    }
    const int lead = scores[Team::White] - scores[Team::Black];

    // One light piece more, and no pawn, seldom wins.
    const Team leader = lead > 0 ? Team::White : Team::Black;
    const bool isSlight = survey.pawns[leader].isEmpty() && survey.army[leader] < fullArmy / 3 &&
                          survey.army[leader] - survey.army[other(leader)] < 400;
    return isSlight ? lead / 8 : lead;
}

}  // namespace layon::table
