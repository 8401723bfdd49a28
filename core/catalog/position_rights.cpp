#include "core/catalog/position_rights.h"

#include <algorithm>

#include "core/board/geometry.h"

namespace layon {
namespace {

// The game itself says what a field changes, once its portals are laid.
std::size_t countFirstMoves(const GameInfo& game, const Setup& setup) {
    Result<Match> match = Match::start(game, setup);
    while (match && match->prompt() == Prompt::Portal) {
        const Actions actions = match->listedActions();
        if (actions.empty() || !match->play({.action = actions.back()})) return 0;
    }
    return match ? match->listedActions().size() : 0;
}

bool isPawnOf(const Piece* piece, Team team) { return piece && piece->kind == Kind::Pawn && piece->team == team; }

}  // namespace

std::vector<CastlingRight> castlingRights(const Board& board) {
    Board cleared = board;
    for (const Piece& piece : board.pieces()) {
        const bool isInCorner = piece.square.file() == 0 || piece.square.file() == 7;
        if (piece.kind != Kind::King && !isInCorner) cleared.takeOff(piece.home, Status::Killed);
    }
    std::vector<CastlingRight> rights;
    for (const Team team : bothTeams) {
        const Piece* king = cleared.standing(team, Kind::King);
        for (const Square to : castlingSquares(team)) {
            const std::optional<Castling> castling = king ? castlingTo(cleared, *king, to) : std::nullopt;
            if (!castling) continue;
            const Kind side = to.file() > king->square.file() ? Kind::King : Kind::Queen;
            rights.push_back({fenLetter({.team = team, .kind = side}), team, castling->rook.square});
        }
    }
    return rights;
}

std::vector<DoubleStep> doubleStepsBefore(const GameInfo& game, Setup setup) {
    const Result<Position> position = startingPosition(game, setup);
    if (!position) return {};
    const Board array = startingPosition(game, {})->board;
    const Team mover = other(position->turn.value_or(Team::White));
    const std::string fields = setup.position + " - ";
    setup.position = fields + "-";
    if (std::ranges::find(game.options, option::gambit, &OptionSpec::name) != game.options.end())
        setup.options[std::string{option::gambit}] = "off";
    const std::size_t moves = countFirstMoves(game, setup);

    std::vector<DoubleStep> steps;
    for (const Piece& pawn : position->board.pieces()) {
        if (!isPawnOf(&pawn, mover)) continue;
        for (const Direction back : allLines) {
            const std::optional<Square> skipped = pawn.square.step(back);
            const std::optional<Square> start = skipped ? skipped->step(back) : std::nullopt;
            if (!start || !isPawnOf(array.at(*start), mover) || !position->board.isEmpty(*start)) continue;
            setup.position = fields + spell(*skipped);
            if (countFirstMoves(game, setup) > moves) steps.push_back({*skipped, pawn.square});
        }
    }
    return steps;
}

}  // namespace layon
