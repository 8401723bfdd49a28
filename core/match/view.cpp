#include "core/match/view.h"

#include <algorithm>

#include "core/board/geometry.h"

namespace layon {

const PieceView* View::at(Square square) const {
    const auto piece =
        std::ranges::find_if(pieces, [&](const Piece& each) { return each.onBoard() && each.square == square; });
    return piece == pieces.end() ? nullptr : &*piece;
}

const PieceView& View::operator[](Home home) const { return *std::ranges::find(pieces, home, &Piece::home); }

PieceView& View::operator[](Home home) { return *std::ranges::find(pieces, home, &Piece::home); }

Phrase inWords(DrawGround ground) {
    switch (ground) {
    case DrawGround::Repetition: return Phrase{"Threefold repetition"};
    case DrawGround::FiftyMoves: return Phrase{"Fifty moves"};
    case DrawGround::InsufficientMaterial: break;
    }
    return Phrase{"Insufficient material"};
}

View viewOf(const Board& board) {
    View view;
    view.pieces.reserve(board.pieces().size());
    for (const Piece& piece : board.pieces()) view.pieces.push_back(PieceView{piece});
    for (const Team team : bothTeams) {
        view.teams[team].standing = board.countStanding(team);
        view.teams[team].pawnDirection = usualGait(team).step;
    }
    return view;
}

}  // namespace layon
