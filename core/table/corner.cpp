#include "core/table/check_game.h"
#include "core/table/games.h"

// Section K
namespace layon::table {
namespace {

class Corner final : public CheckGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<Corner>(*this); }

    View view() const override {
        View view = CheckGame::view();
        for (const Team team : bothTeams)
            for (std::size_t index = 0; index < Square::count; ++index)
                if (const Square square = Square::atIndex(index); promotesOn(square, team))
                    view.teams[team].promotionSquares.push_back(square);
        return view;
    }

protected:
    void configure(const Options& options) override { m_hasDoubleStep = options.isOn(option::doubleStep); }

    // K.2
    PawnGait gait(Team team) const override {
        const int ahead = forward(team);
        return {{-ahead, ahead}, {{{-ahead, 0}, {0, ahead}}}};
    }

    // K.3
    bool hasDoubleStep() const override { return m_hasDoubleStep; }

    // K.4 The edge squares of the enemy's quarter of the board.
    bool promotesOn(Square square, Team team) const override {
        const int files = team == Team::White ? square.file() : 7 - square.file();
        const int ranks = team == Team::White ? 7 - square.rank() : square.rank();
        return (files == 0 && ranks < 4) || (ranks == 0 && files < 4);
    }

    bool hasCastling() const override { return false; }

    Refused whyNot(const Piece& piece, Square to) const override {
        if (piece.kind != Kind::Pawn) return CheckGame::whyNot(piece, to);
        if (!enPassantAfter(piece, to, gait(piece.team)))
            return refuse(
                "A pawn steps diagonally toward the enemy corner and captures along a rank or file, so cannot reach %1",
                Rule{"K.2"}, to);
        if (!m_hasDoubleStep) return refuse("The double step is switched off in this match", Rule{"K.3"});
        return refuse("Only a pawn that has not moved may take two steps, over empty squares", Rule{"K.3"});
    }

private:
    bool m_hasDoubleStep = true;
};

}  // namespace

GameInfo corner() {
    return infoFor<Corner>("corner", "knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK",
                           {{option::doubleStep, "on", "K.3", {"on", "off"}}});
}

}  // namespace layon::table
