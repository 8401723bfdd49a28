#include "core/table/table_game.h"

#include <algorithm>

#include "core/match/waiting.h"

namespace layon::table {
namespace {

constexpr int fiftyMoves = 100;  // In plies.

template <typename... Kinds>
bool isOneOf(const Action& action) {
    return (std::holds_alternative<Kinds>(action) || ...);
}

}  // namespace

Checked TableGame::start(const Position& position, const Options& options, Events& events) {
    m_board = position.board;
    m_turn = position.turn.value_or(Team::White);
    m_quietPlies = position.quietPlies;
    configure(options);
    if (Checked fit = setUp(position); !fit) return fit;
    if (m_prompt == Prompt::Move) beginTurn(events);
    return {};
}

View TableGame::view() const {
    View view = viewOf(m_board);
    view.prompt = m_prompt;
    view.turn = m_turn;
    view.turnNumber = m_turnNumber;
    view.outcome = m_outcome;
    view.lastMove = m_lastMove;
    if (m_prompt == Prompt::Move) view.drawGrounds = drawGrounds();
    return view;
}

Actions TableGame::listedActions() const {
    constexpr std::size_t usualCount = 48;
    Actions actions;
    if (m_prompt != Prompt::Move) return actions;
    actions.reserve(usualCount);
    for (const Piece& piece : m_board.pieces())
        if (piece.team == m_turn && piece.onBoard()) listActions(piece, actions);
    if (actions.empty() && hasPass()) actions.emplace_back(action::Pass{});
    return actions;
}

// P.9 A shield is the other team's to raise.
Decider TableGame::decider() const { return {.team = m_prompt == Prompt::Shield ? other(m_turn) : m_turn}; }

Choices TableGame::choices() const {
    Actions actions = listedActions();
    Choices choices;
    choices.reserve(actions.size());
    for (Action& action : actions) {
        const auto* move = std::get_if<action::Move>(&action);
        const int promise = move ? promiseOf(*move) : 0;
        choices.push_back({std::move(action), promise});
    }
    return choices;
}

Outlook TableGame::outlook() const {
    constexpr int shortestCycle = 4;
    if (m_prompt != Prompt::Move) return {};
    const bool repeats = m_quietPlies >= shortestCycle && m_positions.timesSeen() > 1;
    return {m_position, repeats || m_quietPlies >= fiftyMoves || lacksMaterial()};
}

Checked TableGame::play(const Action& action, Events& events) {
    if (Checked allowed = check(action); !allowed) return allowed;
    if (m_prompt == Prompt::Move) {
        ++m_quietPlies;
        m_passes = std::holds_alternative<action::Pass>(action) ? m_passes + 1 : 0;
    }
    m_prompt = Prompt::Move;
    apply(action, events);
    if (m_prompt == Prompt::Move) beginTurn(events);
    return {};
}

void TableGame::adopt(const Options& options, Events&) { configure(options); }

Checked TableGame::check(const Action& action) const {
    using namespace action;
    if (std::holds_alternative<Pass>(action)) return checkPass();
    if (isOneOf<Substitute, Place, Remove, PlayStands, FinalCombat>(action))
        return refuse("A table game has no substitutes or rulings: undo a mistake, or assign a name");
    return refuse("This game has no such action");
}

Checked TableGame::checkPass() const {
    if (!hasPass()) return refuse("In this game a team cannot pass");
    if (Checked open = onlyAt(Prompt::Move, noRule); !open) return open;
    if (canAct()) return refuse("A team may pass only when it has no move");
    return {};
}

// Only a pass is left by now.
void TableGame::apply(const Action&, Events& events) {
    events.emplace_back(event::Passed{m_turn});
    m_lastMove.reset();
}

void TableGame::beginTurn(Events& events) {
    if (m_turnNumber > 0) m_turn = other(m_turn);
    if (const auto outcome = judge(events)) return end(*outcome, events);
    if (m_passes == 2) return end(Outcome{std::nullopt, Ending::TwoPasses}, events);

    Fingerprint position;
    describe(position);
    m_positions.add(position);
    m_position = position.whole();
    events.emplace_back(event::TurnBegan{m_turn, ++m_turnNumber});
}

void TableGame::end(const Outcome& outcome, Events& events) {
    m_outcome = outcome;
    m_prompt = Prompt::Over;
    events.emplace_back(event::Ended{outcome});
}

void TableGame::describe(Fingerprint& position) const {
    position.add(Fact::Turn, {}, static_cast<int>(m_turn));
    for (const Piece& piece : m_board.pieces())
        position.addIf(piece.onBoard(), Fact::Piece, piece.square,
                       static_cast<int>(piece.kind) * 2 + static_cast<int>(piece.team));
}

std::vector<DrawGround> TableGame::drawGrounds() const {
    std::vector<DrawGround> grounds;
    if (m_positions.timesSeen() >= 3) grounds.push_back(DrawGround::Repetition);
    if (m_quietPlies >= fiftyMoves) grounds.push_back(DrawGround::FiftyMoves);
    if (lacksMaterial()) grounds.push_back(DrawGround::InsufficientMaterial);
    return grounds;
}

Checked TableGame::onlyAt(Prompt prompt, Rule rule) const {
    if (m_prompt != prompt) return notNow(m_prompt, rule);
    return {};
}

Result<Piece> TableGame::ownPiece(Square square, Rule rule) const {
    if (const Checked open = onlyAt(Prompt::Move, noRule); !open) return refusalOf(open);
    const Piece* piece = m_board.at(square);
    if (!piece) return refuse("No piece stands on %1", rule, square);
    if (piece->team != m_turn) return refuse("It is the other team's move", rule);
    return *piece;
}

Actions TableGame::actionsOf(const Piece& piece) const {
    Actions actions;
    listActions(piece, actions);
    return actions;
}

bool TableGame::canAct() const {
    return std::ranges::any_of(m_board.pieces(), [&](const Piece& piece) {
        return piece.team == m_turn && piece.onBoard() && !actionsOf(piece).empty();
    });
}

void TableGame::relocate(Home piece, Square to) {
    if (m_board[piece].kind == Kind::Pawn) noteProgress();
    m_board.put(piece, to);
    m_board.setMoved(piece);
}

}  // namespace layon::table
