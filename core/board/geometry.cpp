#include "core/board/geometry.h"

#include <cstdlib>

namespace layon {

std::optional<EnPassant> enPassantPast(const Board& board, Square skipped, Team team, PawnGait gait) {
    const auto landed = skipped.step(gait.step);
    const Piece* pawn = landed ? board.at(*landed) : nullptr;
    if (!pawn || pawn->kind != Kind::Pawn || pawn->team != team) return std::nullopt;
    return EnPassant{pawn->home, skipped, *landed};
}

const Piece* takenEnPassant(const Board& board, const std::optional<EnPassant>& open, Team team, Square to) {
    if (!open || open->skipped != to || !board.isEmpty(to)) return nullptr;
    const Piece* pawn = board.at(open->landed);
    return pawn && pawn->home == open->pawn && pawn->kind == Kind::Pawn && pawn->team != team ? pawn : nullptr;
}

std::optional<EnPassant> enPassantAfter(const Piece& pawn, Square to, PawnGait gait) {
    const auto skipped = pawn.square.step(gait.step);
    if (pawn.kind != Kind::Pawn || !skipped || skipped->step(gait.step) != to) return std::nullopt;
    return EnPassant{pawn.home, *skipped, to};
}

std::optional<Castling> castlingTo(const Board& board, const Piece& king, Square to) {
    const int rank = king.square.rank();
    const int files = to.file() - king.square.file();
    if (king.kind != Kind::King || king.moved || to.rank() != rank || std::abs(files) != 2) return std::nullopt;

    const int way = files / 2;
    const Square corner{way > 0 ? 7 : 0, rank};
    const Piece* rook = board.at(corner);
    if (!rook || rook->kind != Kind::Rook || rook->team != king.team || rook->moved) return std::nullopt;
    for (int file = king.square.file() + way; file != corner.file(); file += way)
        if (!board.isEmpty(Square{file, rank})) return std::nullopt;
    return Castling{rook->home, to, Square{king.square.file() + way, rank}};
}

std::array<KnightRoute, 2> knightRoutes(Square from, Square to) {
    const int files = to.file() - from.file();
    const int ranks = to.rank() - from.rank();
    const Direction longLeg{files / 2, ranks / 2};
    const Direction shortLeg{files % 2, ranks % 2};
    const Square alongLong = *from.step(longLeg);
    const Square alongShort = *from.step(shortLeg);
    return {KnightRoute{alongLong, *alongLong.step(longLeg)}, KnightRoute{alongShort, *alongShort.step(longLeg)}};
}

}  // namespace layon
