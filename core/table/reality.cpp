#include <algorithm>

#include "core/table/check_game.h"
#include "core/table/games.h"

// Section R
namespace layon::table {
namespace {

bool isRoyal(Kind kind) { return kind == Kind::King || kind == Kind::Queen; }

struct HeldConvert {
    Home piece;
    int turnsLeft = 0;
};

class Reality final : public CheckGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<Reality>(*this); }

    View view() const override {
        View view = CheckGame::view();
        for (PieceView& piece : view.pieces) piece.barrier = piece.kind == Kind::Rook;
        for (const auto& convert : m_converts.values)
            if (convert) view[convert->piece].convertTurns = convert->turnsLeft;
        return view;
    }

    // A convert is only lent.
    int evaluation() const override {
        int lead = CheckGame::evaluation();
        for (const Team team : bothTeams)
            if (m_converts[team]) lead -= forward(team) * 7 * worthOf(board()[m_converts[team]->piece]) / 4;
        return lead;
    }

protected:
    // A Rook takes nothing and is never taken, and either royal is a spare life.
    int worthOf(const Piece& piece) const override {
        return piece.kind == Kind::Rook ? 40 : isRoyal(piece.kind) ? 750 : CheckGame::worthOf(piece);
    }

    void configure(const Options& options) override { m_convertTurns = options.number(option::convertTurns); }

    Checked checkRoyals(Team team) const override {
        const int kings = board().countStanding(team, Kind::King);
        const int queens = board().countStanding(team, Kind::Queen);
        if (kings > 1 || queens > 1 || kings + queens == 0)
            return refuse("Each team needs a King, a Queen, or one of each");
        return {};
    }

    // R.1
    bool hasCastling() const override { return false; }

    // R.2
    bool isHarmless(const Piece& piece) const override { return piece.kind == Kind::Rook; }

    Checked permits(const Piece& piece, Square to) const override {
        if (const Piece* occupant = board().at(to)) {
            if (piece.kind == Kind::Rook) return refuse("A Rook is a barrier, and attacks nothing", Rule{"R.2"});
            if (occupant->kind == Kind::Rook) return refuse("A Rook is a barrier, and cannot be captured", Rule{"R.2"});
        }
        return CheckGame::permits(piece, to);
    }

    // R.5
    Reach reach(const Piece& piece) const override {
        if (!isRoyal(piece.kind)) return CheckGame::reach(piece);
        return {allLines, piece.kind == Kind::Queen && board().standing(piece.team, Kind::King) ? 3 : 2};
    }

    Refused whyNot(const Piece& piece, Square to) const override {
        const Piece* occupant = board().at(to);
        if (!isRoyal(piece.kind) || (occupant && occupant->team == piece.team)) return CheckGame::whyNot(piece, to);
        if (piece.kind == Kind::King)
            return refuse("The King slides up to two squares along a clear line, so cannot reach %1", Rule{"R.5"}, to);
        if (reach(piece).distance == 2)
            return refuse("A lone Queen slides up to two squares along a clear line, so cannot reach %1", Rule{"R.5"},
                          to);
        return refuse("The Queen slides up to three squares along a clear line, so cannot reach %1", Rule{"R.5"}, to);
    }

    Checked checkPromotion(Kind kind) const override {
        if (kind != Kind::Rook && kind != Kind::Bishop && kind != Kind::Knight)
            return refuse("A pawn becomes a Rook, a Bishop or a Knight", Rule{"R.5"});
        return {};
    }

    // R.6
    const Piece* royal(Team team) const override {
        const Piece* king = board().standing(team, Kind::King);
        const Piece* queen = board().standing(team, Kind::Queen);
        if (king && queen) return nullptr;
        return king ? king : queen;
    }

    Rule checkRule() const override { return Rule{"R.6"}; }
    bool hasAftermath(Square) const override { return m_converts[turn()] && m_converts[turn()]->turnsLeft == 1; }

    // Two lone royals have the same reach, so neither can give check; nor can a barrier.
    bool lacksMaterial() const override {
        const auto attacks = [](const Piece& piece) { return piece.onBoard() && piece.kind != Kind::Rook; };
        return std::ranges::count_if(board().pieces(), attacks) == 2;
    }

    void listActions(const Piece& piece, Actions& actions) const override {
        CheckGame::listActions(piece, actions);
        if (piece.kind == Kind::Pawn)
            for (const Square to : besideKnights())
                if (const action::Call call{piece.square, to}; checkCall(call)) actions.emplace_back(call);
        if (piece.kind == Kind::Bishop)
            for (const Square to : targetsOf(piece))
                if (const action::Convert convert{piece.square, to}; !board().isEmpty(to) && checkConvert(convert))
                    actions.emplace_back(convert);
    }

    Checked check(const Action& action) const override {
        if (const auto* call = std::get_if<action::Call>(&action)) return checkCall(*call);
        if (const auto* convert = std::get_if<action::Convert>(&action)) return checkConvert(*convert);
        return CheckGame::check(action);
    }

    void apply(const Action& action, Events& events) override {
        if (const auto* convert = std::get_if<action::Convert>(&action)) return applyConvert(*convert, events);
        if (const auto* call = std::get_if<action::Call>(&action))
            applyCall(*call, events);
        else
            CheckGame::apply(action, events);

        // R.4
        if (const auto& theirs = m_converts[other(turn())]; theirs && !board()[theirs->piece].onBoard())
            changeBack(other(turn()), events);
        if (auto& ours = m_converts[turn()]; ours && --ours->turnsLeft == 0) changeBack(turn(), events);
    }

    void describe(Fingerprint& position) const override {
        CheckGame::describe(position);
        for (const auto& convert : m_converts.values)
            if (convert) position.add(Fact::Convert, board()[convert->piece].square, convert->turnsLeft);
    }

private:
    // R.3 The empty squares next to a Knight of the team to move.
    SquareSet besideKnights() const {
        SquareSet squares;
        for (const Piece& knight : board().pieces()) {
            if (knight.kind != Kind::Knight || knight.team != turn() || !knight.onBoard()) continue;
            forEachReached(board(), knight.square, {allLines, 1}, [&](Square square) {
                if (board().isEmpty(square)) squares.add(square);
            });
        }
        return squares;
    }

    Checked checkCall(const action::Call& call) const {
        const Rule rule{"R.3"};
        const Result<Piece> pawn = ownPiece(call.from, rule);
        if (!pawn) return refusalOf(pawn);
        if (pawn->kind != Kind::Pawn) return refuse("Only a pawn can be called", rule);
        if (!besideKnights().contains(call.to))
            return refuse("A pawn is called to an empty square next to a Knight of its team", rule);
        if (promotesOn(call.to, turn())) return refuse("A pawn cannot be called onto its far rank", rule);
        return checkSafety(call);
    }

    void applyCall(const action::Call& call, Events& events) {
        const Who pawn = *board().at(call.from);
        events.emplace_back(event::Called{pawn, call.to});
        relocate(pawn.home, call.to);
        noteMove(call.from, call.to);
    }

    // R.4
    Checked checkConvert(const action::Convert& convert) const {
        const Rule rule{"R.4"};
        const Result<Piece> bishop = ownPiece(convert.bishop, rule);
        if (!bishop) return refusalOf(bishop);
        if (bishop->kind != Kind::Bishop) return refuse("Only a Bishop converts", rule);
        if (m_converts[turn()]) return refuse("A team that holds a convert cannot convert", rule);

        const Piece* target = board().at(convert.target);
        if (!target || !targetsOf(*bishop).contains(convert.target))
            return refuse("A Bishop converts an enemy that it attacks", rule);
        if (target->kind == Kind::Rook) return refuse("A Rook is a barrier, and cannot be converted", Rule{"R.2"});
        if (isRoyal(target->kind)) return refuse("Only a pawn, a Knight or a Bishop can be converted", rule);
        if (const auto& theirs = m_converts[other(turn())]; theirs && theirs->piece == target->home)
            return refuse("A convert cannot be converted", rule);
        return checkSafety(convert);
    }

    void applyConvert(const action::Convert& convert, Events& events) {
        const Who target = *board().at(convert.target);
        events.emplace_back(event::Converted{*board().at(convert.bishop), target, m_convertTurns});
        changeBoard().setTeam(target.home, turn());
        changeBoard().setMoved(target.home);
        m_converts[turn()] = HeldConvert{target.home, m_convertTurns};
        noteMove(convert.bishop, convert.target);
    }

    void changeBack(Team holder, Events& events) {
        const Home piece = m_converts[holder]->piece;
        events.emplace_back(event::ChangedBack{board()[piece]});
        changeBoard().setTeam(piece, other(holder));
        m_converts[holder].reset();
    }

    int m_convertTurns = 0;
    ByTeam<std::optional<HeldConvert>> m_converts;  // By the team that holds it.
};

}  // namespace

GameInfo reality() {
    return infoFor<Reality>("reality", "pbnqknbp/rppppppr/8/8/8/8/RPPPPPPR/PBNQKNBP",
                            {{.name = option::convertTurns, .standard = "3", .rule = "R.4", .least = 1, .most = 9}});
}

}  // namespace layon::table
