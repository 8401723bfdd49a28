#pragma once

#include "core/board/geometry.h"
#include "core/table/square_set.h"
#include "core/table/table_game.h"

namespace layon::table {

inline constexpr std::array promotionKinds{Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};

// A table game whose pieces are chessmen. They travel as in chess unless the game says otherwise.
class ChessmenGame : public TableGame {
public:
    View view() const override;

    // These and promiseOf() are in chessmen_evaluation.cpp.
    Choices strikes() const final;
    int evaluation() const override;

protected:
    virtual int worthOf(const Piece& piece) const;
    int promiseOf(const action::Move& move) const final;
    // The move as this game spells it, with the best promotion if it names one.
    virtual action::Move bestMove(const Piece& piece, Square to) const { return {piece.square, to}; }

    virtual PawnGait gait(Team team) const { return usualGait(team); }
    virtual bool promotesOn(Square square, Team team) const { return square.rank() == farRank(team); }
    virtual bool hasDoubleStep() const { return true; }
    virtual bool hasCastling() const { return true; }
    virtual Reach reach(const Piece& piece) const { return reachOf(piece.kind); }
    virtual Checked checkRoyals(Team team) const;

    // The squares, empty or an enemy's, that a piece's way of moving takes it to. Why it takes it to no other.
    virtual SquareSet targetsOf(const Piece& piece) const;
    virtual Refused whyNot(const Piece& piece, Square to) const;

    // Whether the rest of the rules let it move to one of those squares.
    virtual Checked permits(const Piece& piece, Square to) const = 0;

    // Why a piece with no action cannot be picked up.
    virtual Refused whyStuck(const Piece& piece) const;

    Checked setUp(const Position& position) override;
    std::optional<Outcome> judge(Events& events) override;
    void describe(Fingerprint& position) const override;

    // Checks all of a move but its promotion, and gives the piece that makes it.
    Result<Piece> moverOf(const action::Move& move) const;

    // Whom a move attacks, en passant too.
    const Piece* victimOf(const Piece& piece, Square to) const;
    std::optional<Castling> castlingOf(const Piece& piece, Square to) const;

    // Moves or castles onto an empty square.
    void travel(const Who& piece, Square to, Events& events);
    void kill(const Who& victim, const Who& by, Events& events);
    void promote(const Who& pawn, Kind kind, Events& events);
    void forgetDoubleStep() { m_doubleStep.reset(); }

private:
    struct Survey;
    int pawnScore(const Piece& pawn, const Survey& survey) const;
    int kingScore(const Piece& king, const Survey& survey) const;
    int pieceScore(const Piece& piece, const Survey& survey) const;

    std::optional<EnPassant> openEnPassant() const { return hasDoubleStep() ? m_enPassant : std::nullopt; }
    bool canTakeEnPassant() const;

    std::optional<EnPassant> m_doubleStep;  // Made in this turn.
    std::optional<EnPassant> m_enPassant;   // Open in this turn.
};

}  // namespace layon::table
