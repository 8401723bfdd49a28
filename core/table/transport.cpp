#include <algorithm>

#include "core/table/check_game.h"
#include "core/table/games.h"

// Section T
namespace layon::table {
namespace {

constexpr std::size_t portalCount = 6;

bool isOnPortalRanks(Square square) { return square.rank() >= 2 && square.rank() <= 5; }

struct Pair {
    PortalPair colour = PortalPair::Red;
    std::array<Square, 2> squares;
    std::size_t laid = 0;
    std::array<Traveller, Portals::fullTally> tally;
    std::size_t tallied = 0;

    // None once the pair has been removed (T.5).
    std::span<const Square> portals() const { return {squares.data(), tallied == tally.size() ? 0 : laid}; }
    std::span<const Traveller> travellers() const { return {tally.data(), tallied}; }
    bool has(Square square) const { return std::ranges::count(portals(), square) > 0; }
    Square twinOf(Square portal) const { return portal == squares[0] ? squares[1] : squares[0]; }

    std::ptrdiff_t countOccupied(const Board& board) const {
        return std::ranges::count_if(portals(), [&](Square portal) { return !board.isEmpty(portal); });
    }
};

class Transport final : public CheckGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<Transport>(*this); }

    View view() const override {
        View view = CheckGame::view();
        for (const Pair& pair : m_pairs)
            view.portals.push_back({pair.colour,
                                    {pair.portals().begin(), pair.portals().end()},
                                    {pair.travellers().begin(), pair.travellers().end()}});
        for (const Square square : m_bound) view[board().at(square)->home].bound = true;
        return view;
    }

    Actions listedActions() const override {
        if (prompt() != Prompt::Portal) return CheckGame::listedActions();
        Actions actions;
        for (std::size_t index = 0; index < Square::count; ++index)
            if (const Square square = Square::atIndex(index); checkPortal(square))
                actions.emplace_back(action::Portal{square});
        return actions;
    }

    // The two players lay the portals by turns.
    Decider decider() const override {
        return {.team = prompt() == Prompt::Portal && m_laid % 2 == 1 ? other(turn()) : turn()};
    }

protected:
    Checked setUp(const Position& position) override {
        ask(Prompt::Portal);
        if (listedActions().size() < portalCount)
            return refuse("The portals need six empty squares on ranks 3 to 6", Rule{"T.1"});
        return CheckGame::setUp(position);
    }

    void listActions(const Piece& piece, Actions& actions) const override {
        CheckGame::listActions(piece, actions);
        if (pairOn(piece.square) && checkThrough(piece.square)) actions.emplace_back(action::Through{piece.square});
    }

    Checked check(const Action& action) const override {
        if (const auto* portal = std::get_if<action::Portal>(&action)) return checkPortal(portal->square);
        if (const auto* through = std::get_if<action::Through>(&action)) return checkThrough(through->portal);
        return CheckGame::check(action);
    }

    Checked permits(const Piece& piece, Square to) const override {
        if (Checked free = checkUnbound(piece); !free) return free;
        if (const Pair* pair = pairOn(to); pair && pair->twinOf(to) == piece.square && !victimOf(piece, to))
            return refuse("The portal on %1 would only bring the piece back", Rule{"T.2"}, to);
        return CheckGame::permits(piece, to);
    }

    void apply(const Action& action, Events& events) override {
        if (const auto* portal = std::get_if<action::Portal>(&action)) return lay(portal->square, events);
        m_bound = {};
        for (std::size_t index = 0; index < m_pairs.size(); ++index)
            m_wasFull[index] = m_pairs[index].countOccupied(board()) == 2;

        if (const auto* through = std::get_if<action::Through>(&action)) {
            return goThrough(through->portal, through->portal, events);
        }
        const auto& move = std::get<action::Move>(action);
        CheckGame::apply(action, events);
        goThrough(move.from, move.to, events);
    }

    std::optional<Outcome> judge(Events& events) override {
        std::optional<Outcome> outcome = CheckGame::judge(events);
        m_bound = boundPieces();
        return outcome;
    }

    // T.6
    Rule checkRule() const override { return Rule{"T.6"}; }
    bool hasAftermath(Square to) const override { return pairOn(to) != nullptr; }

    // A portal can close a King's way out, so even one Knight may mate.
    bool lacksMaterial() const override {
        if (std::ranges::all_of(m_pairs, [](const Pair& pair) { return pair.portals().empty(); }))
            return CheckGame::lacksMaterial();
        return board().countStanding(Team::White) + board().countStanding(Team::Black) == 2;
    }

    void describe(Fingerprint& position) const override {
        CheckGame::describe(position);
        for (const Pair& pair : m_pairs) position.add(Fact::Tally, pair.squares[0], static_cast<int>(pair.tallied));
        for (const Square square : m_bound) position.add(Fact::Bound, square);
    }

private:
    const Pair* pairOn(Square square) const {
        const auto pair = std::ranges::find_if(m_pairs, [&](const Pair& each) { return each.has(square); });
        return pair == m_pairs.end() ? nullptr : &*pair;
    }

    // T.1
    Checked checkPortal(Square square) const {
        const Rule rule{"T.1"};
        if (prompt() != Prompt::Portal) return refuse("All six portals have been laid", rule);
        if (!isOnPortalRanks(square)) return refuse("A portal is laid on ranks 3 to 6", rule);
        if (!board().isEmpty(square)) return refuse("A portal is laid on an empty square", rule);
        if (pairOn(square)) return refuse("There is already a portal on %1", rule, square);
        return {};
    }

    void lay(Square square, Events& events) {
        Pair& pair = m_pairs[m_laid / 2];
        pair.squares[pair.laid++] = square;
        events.emplace_back(event::PortalLaid{square, pair.colour});
        if (++m_laid < portalCount) ask(Prompt::Portal);
    }

    // T.3
    Checked checkThrough(Square portal) const {
        const Rule rule{"T.3"};
        const Result<Piece> piece = ownPiece(portal, rule);
        if (!piece) return refusalOf(piece);
        const Pair* pair = pairOn(portal);
        if (!pair) return refuse("There is no portal on %1", rule, portal);
        if (!board().isEmpty(pair->twinOf(portal)))
            return refuse("The twin portal on %1 is occupied", rule, pair->twinOf(portal));
        return checkUnbound(*piece).and_then([&] { return checkSafety(action::Through{portal}); });
    }

    // T.2 The piece that came from `from` goes on, if it stands on a portal whose twin is empty.
    void goThrough(Square from, Square portal, Events& events) {
        const Pair* found = pairOn(portal);
        if (!found || !board().isEmpty(found->twinOf(portal))) return;
        Pair& pair = m_pairs[static_cast<std::size_t>(found->colour)];
        const Who piece = *board().at(portal);
        const Square twin = pair.twinOf(portal);
        relocate(piece.home, twin);
        noteMove(from, twin);
        forgetDoubleStep();

        // T.5
        const Traveller traveller{piece.team, piece.kind};
        if (std::ranges::count(pair.travellers(), traveller) == 0) pair.tally[pair.tallied++] = traveller;
        events.emplace_back(event::Transported{piece, twin, pair.colour, static_cast<int>(pair.tallied)});
        if (pair.portals().empty()) events.emplace_back(event::PortalsClosed{pair.colour});
    }

    // T.4 A piece with no legal move is not bound.
    SquareSet boundPieces() const {
        SquareSet bound;
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            if (!m_wasFull[index] || m_pairs[index].countOccupied(board()) != 1) continue;
            for (const Square portal : m_pairs[index].portals())
                if (const Piece* piece = board().at(portal); piece && piece->team == turn())
                    if (!actionsOf(*piece).empty()) bound.add(portal);
        }
        return bound;
    }

    Checked checkUnbound(const Piece& piece) const {
        if (m_bound.isEmpty() || m_bound.contains(piece.square)) return {};
        return refuse("The piece on %1 is bound to move, off its portal or through it", Rule{"T.4"}, *m_bound.begin());
    }

    std::array<Pair, 3> m_pairs{{{PortalPair::Red}, {PortalPair::Green}, {PortalPair::Blue}}};
    std::size_t m_laid = 0;
    std::array<bool, 3> m_wasFull{};  // Before the last move.
    SquareSet m_bound;
};

}  // namespace

GameInfo transport() { return infoFor<Transport>("transport", chessArray); }

}  // namespace layon::table
