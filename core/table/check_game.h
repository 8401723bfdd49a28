#pragma once

#include "core/table/chessmen_game.h"

namespace layon::table {

// Section C: chessmen that capture, and obey check. As it stands, this is standard chess.
class CheckGame : public ChessmenGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<CheckGame>(*this); }
    View view() const override;
    void adopt(const Options& options, Events& events) override;
    Outlook outlook() const final;

protected:
    action::Move bestMove(const Piece& piece, Square to) const final;

    // The piece that obeys check, if the team has one.
    virtual const Piece* royal(Team team) const { return board().standing(team, Kind::King); }
    virtual Rule checkRule() const { return Rule{"C.1"}; }
    virtual bool isHarmless(const Piece&) const { return false; }
    virtual Checked checkPromotion(Kind kind) const;

    // Whether moving there can do more to the board than the move itself does.
    virtual bool hasAftermath(Square) const { return false; }

    Checked setUp(const Position& position) override;
    void listActions(const Piece& piece, Actions& actions) const override;
    Checked check(const Action& action) const override;
    void apply(const Action& action, Events& events) override;
    std::optional<Outcome> judge(Events& events) override;
    bool lacksMaterial() const override;
    Checked permits(const Piece& piece, Square to) const override;

    // Plays the action on a copy, and refuses it if the team is then in check.
    Checked checkSafety(const Action& action) const;

private:
    bool isAttacked(Square square, Team by) const;
    bool isAttackedFromNearby(Square square, Team by) const;  // By a pawn or a Knight.
    bool attacksAlong(const Piece& piece, Direction line, Square square) const;
    void lookRoundRoyal();
    bool isInCheck(Team team) const;
    bool couldExposeRoyal(const Piece& piece, Square to) const;
    bool promotes(const Piece& piece, Square to) const;
    Checked checkPromotedMove(const Piece& pawn, const action::Move& move) const;
    Checked checkMove(const action::Move& move) const;
    std::optional<Outcome> mateOrStalemate() const;

    // Of the team to move, worked out once a turn.
    std::optional<Square> m_royal;
    SquareSet m_screens;  // Its pieces that stand alone between its royal and an enemy that would attack it.
    bool m_inCheck = false;
};

}  // namespace layon::table
