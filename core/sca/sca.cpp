#include "core/sca/sca.h"

#include "core/sca/actions.h"
#include "core/sca/choices.h"
#include "core/sca/gambit.h"
#include "core/sca/order.h"
#include "core/sca/succession.h"

namespace layon::sca {
namespace {

HouseRules houseRules(const Options& options) {
    const std::string& victory = options.word(option::victory);
    return {
        .victory = victory == "first-king"  ? Victory::FirstKing
                   : victory == "lone-king" ? Victory::LoneKing
                                            : Victory::LastKing,
        .castling = options.isOn(option::castling),
        .enPassant = options.isOn(option::enPassant),
        .bishopFightsThirdRound = options.word(option::bishopSplit) == "third-round",
        .rogueFightsKingOnce = options.word(option::rogueKing) == "one-round",
        .substitutions = options.number(option::substitutions),
        .ransoms = options.number(option::ransoms),
    };
}

void showCamp(const State& state, Team team, View& view) {
    const Camp& camp = state.camps[team];
    TeamView& shown = view.teams[team];
    shown.gambit = camp.gambit;
    shown.successor = camp.successor;
    shown.heir = heirOf(state, team);
    shown.substitutions = Count{camp.substitutions, state.rules.substitutions};
    shown.ransoms = Count{camp.ransoms, state.rules.ransoms};
    shown.ransomOffered = camp.offerStands;
    shown.throne = camp.throne;
    if (camp.gambit) view[*camp.gambit].gambit = true;
    if (camp.successor) view[*camp.successor].successorOf[team] = true;
}

class LiveChess final : public Game {
public:
    explicit LiveChess(State state) : m_state(std::move(state)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<LiveChess>(m_state); }
    const Board& board() const override { return m_state.board; }
    Prompt prompt() const override { return *m_state.prompt; }
    int turnNumber() const override { return m_state.turnNumber; }
    Actions listedActions() const override { return sca::listedActions(m_state); }
    Checked play(const Action& action, Events& events) override { return sca::play(m_state, action, events); }

    void adopt(const Options& options, Events& events) override {
        m_state.rules = houseRules(options);
        advance(m_state, events);  // A shorter match may be over already.
    }

    const std::optional<Outcome>& outcome() const override { return m_state.outcome; }
    Decider decider() const override { return deciderOf(m_state); }
    Choices choices() const override { return choicesOf(m_state); }
    int evaluation() const override { return evaluationOf(m_state); }
    int clearLead() const override { return clearLeadOf(m_state); }

    View view() const override {
        View view = viewOf(m_state.board);
        view.prompt = prompt();
        view.turn = m_state.turn;
        view.turnNumber = m_state.turnNumber;
        view.outcome = m_state.outcome;
        view.lastMove = m_state.lastMove;
        view.crownsPass = m_state.rules.victory != Victory::FirstKing;
        view.subject = m_state.subject;
        view.combat = m_state.combat;
        view.gambitWinner = m_state.gambitWinner;
        view.nearTeam = m_state.nearTeam;
        view.route = m_state.route;
        for (PieceView& piece : view.pieces) {
            if (piece.onBoard()) piece.mark = m_state.markOf(piece);
            piece.rogue = m_state.isRogue(piece);
        }
        for (const Prisoner& prisoner : m_state.prisoners) {
            view[prisoner.piece].heldBy = prisoner.rook;
            view[prisoner.rook].prisoners.push_back(prisoner.piece);
        }
        for (const Team team : bothTeams) showCamp(m_state, team, view);
        return view;
    }

private:
    State m_state;
};

Checked checkPosition(const Board& board) {
    ByTeam<int> queens;
    for (const Piece& piece : board.pieces()) {
        if (piece.kind == Kind::Queen && ++queens[piece.team] > 1)
            return refuse("A team starts with at most one Queen");
        if (piece.kind == Kind::Pawn && piece.square.rank() == farRank(piece.team))
            return refuse("A pawn cannot start on its far rank, as on %1", noRule, piece.square);
    }
    for (const Team team : bothTeams)
        if (board.countStanding(team, Kind::King) != 1) return refuse("Each team needs exactly one King");
    return {};
}

Result<std::unique_ptr<Game>> start(const Position& position, const Options& options, Events& events) {
    if (const Checked checked = checkPosition(position.board); !checked) return refusalOf(checked);

    State state{houseRules(options), position.board};
    state.turn = position.turn.value_or(Team::White);
    if (const Team mover = other(state.turn); position.skipped)
        state.enPassant = enPassantPast(state.board, *position.skipped, mover, usualGait(mover));
    for (const Piece& piece : state.board.pieces()) {
        state.camps[piece.team].homeSquares.set(piece.home.index());
        if (piece.kind == Kind::King) state.camps[piece.team].throne = piece.square;
    }
    if (options.isOn(option::gambit) && canFightGambit(state.board)) state.ask(Prompt::Gambit);
    advance(state, events);
    return std::make_unique<LiveChess>(std::move(state));
}

}  // namespace

GameInfo info() {
    return {.name = "sca",
            .array = chessArray,
            .options =
                {
                    {option::victory, "last-king", "9.8", {"last-king", "lone-king", "first-king"}},
                    {.name = option::gambit,
                     .standard = "on",
                     .rule = "2.4",
                     .words = {"on", "off"},
                     .beforePlayOnly = true},
                    {option::castling, "on", "3.3", {"on", "off"}},
                    {option::enPassant, "on", "3.2", {"on", "off"}},
                    {option::bishopSplit, "bishop", "4.4", {"bishop", "third-round"}},
                    {option::rogueKing, "best-of-three", "4.4", {"best-of-three", "one-round"}},
                    {.name = option::moveSeconds, .standard = "120", .rule = "3.4", .most = 3600},
                    {.name = option::clearSeconds, .standard = "45", .rule = "4.2", .most = 3600},
                    {.name = option::returnSeconds, .standard = "45", .rule = "4.7", .most = 3600},
                    {.name = option::substitutions, .standard = "3", .rule = "11.1", .most = 99},
                    {.name = option::ransoms, .standard = "3", .rule = "8.4", .most = 99},
                },
            .start = start,
            .has = {.combats = true,
                    .absentees = true,
                    .freePass = true,
                    .ransoms = true,
                    .substitutes = true,
                    .rulings = true}};
}

}  // namespace layon::sca
