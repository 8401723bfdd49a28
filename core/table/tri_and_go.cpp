#include <algorithm>
#include <cstdlib>

#include "core/board/geometry.h"
#include "core/match/bad_move.h"
#include "core/table/games.h"
#include "core/table/square_set.h"
#include "core/table/table_game.h"

// Section G
namespace layon::table {
namespace {

// G.2 Where a triangle can go, and by the shortest chain to each square.
class Chains {
public:
    Chains(const Board& board, const Piece& piece) : m_start(piece.square) {
        const int ahead = forward(piece.team);
        const std::array<Direction, 5> directions{{{0, ahead}, {-1, ahead}, {1, ahead}, {-1, 0}, {1, 0}}};
        std::vector<Square> landings{m_start};
        for (std::size_t next = 0; next < landings.size(); ++next) {
            const Square from = landings[next];
            for (const Direction direction : directions) {
                const auto beside = from.step(direction);
                if (!beside) continue;
                if (board.isEmpty(*beside)) {
                    if (from == m_start) reach(*beside, from);
                } else if (const auto beyond = beside->step(direction);
                           beyond && board.isEmpty(*beyond) && !m_ends.contains(*beyond)) {
                    reach(*beyond, from);
                    landings.push_back(*beyond);
                }
            }
        }
    }

    SquareSet ends() const { return m_ends; }

    // The squares landed on along the way.
    std::vector<Square> pathTo(Square end) const {
        std::vector<Square> path;
        for (Square square = m_cameFrom[end.index()]; square != m_start; square = m_cameFrom[square.index()])
            path.push_back(square);
        std::ranges::reverse(path);
        return path;
    }

private:
    void reach(Square square, Square from) {
        m_ends.add(square);
        m_cameFrom[square.index()] = from;
    }

    Square m_start;
    SquareSet m_ends;
    std::array<Square, Square::count> m_cameFrom;
};

class TriAndGo final : public TableGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<TriAndGo>(*this); }

    View view() const override {
        View view = TableGame::view();
        for (const Team team : bothTeams) {
            view.teams[team].piecesHome = Count{countHome(team), board().countStanding(team)};
            if (m_leaveBy > 0 && lingers(team)) view.teams[team].turnsToLeave = Count{m_turns[team], m_leaveBy};
        }
        return view;
    }

    // The ranks left to go. Those at the back count for more: they have nothing to jump, and must leave in time (G.4).
    int evaluation() const override {
        constexpr std::array toGo{0, 10, 60, 100, 142, 186, 245, 300};
        int lead = 25 * forward(turn());
        for (const Piece& piece : board().pieces()) {
            const int ranks = std::abs(farRank(piece.team) - piece.square.rank());
            const int lateness = ranks >= 6 && m_leaveBy > 0 ? 200 * m_turns[piece.team] / m_leaveBy : 0;
            lead -= forward(piece.team) * (toGo[static_cast<std::size_t>(ranks)] + lateness);
        }
        return lead;
    }

protected:
    int promiseOf(const action::Move& move) const override { return 10 * std::abs(move.to.rank() - move.from.rank()); }

    void configure(const Options& options) override { m_leaveBy = options.number(option::leaveBy); }

    Checked setUp(const Position&) override {
        if (std::ranges::any_of(board().pieces(), [](const Piece& piece) { return piece.kind != Kind::Triangle; }))
            return refuse("Every piece is a triangle, written P or p", Rule{"G.1"});
        for (const Team team : bothTeams)
            if (board().countStanding(team) == 0) return refuse("Each team needs at least one piece");
        return {};
    }

    void listActions(const Piece& piece, Actions& actions) const override {
        for (const Square to : Chains{board(), piece}.ends()) actions.emplace_back(action::Move{piece.square, to});
    }

    Checked check(const Action& action) const override {
        if (const auto* move = std::get_if<action::Move>(&action)) return checkMove(*move);
        return TableGame::check(action);
    }

    void apply(const Action& action, Events& events) override {
        ++m_turns[turn()];
        const auto* move = std::get_if<action::Move>(&action);
        if (!move) return TableGame::apply(action, events);

        const Who piece = *board().at(move->from);
        events.emplace_back(event::Moved{piece, move->to, Chains{board(), piece}.pathTo(move->to)});
        relocate(piece.home, move->to);
        noteMove(move->from, move->to);
        if (move->to.rank() != move->from.rank()) noteProgress();
    }

    std::optional<Outcome> judge(Events&) override {
        const Team mover = other(turn());
        for (const Team team : {mover, turn()})  // G.3
            if (countHome(team) == board().countStanding(team)) return Outcome{team, Ending::AllHome};
        if (m_leaveBy > 0 && m_turns[mover] >= m_leaveBy && lingers(mover))  // G.4
            return Outcome{turn(), Ending::NeverLeft};
        return std::nullopt;
    }

    bool hasPass() const override { return true; }

private:
    Checked checkMove(const action::Move& move) const {
        const Rule rule{"G.2"};
        const Result<Piece> piece = ownPiece(move.from, rule);
        if (!piece) return refusalOf(piece);
        const SquareSet ends = Chains{board(), *piece}.ends();
        if (move.to == move.from && ends.isEmpty()) return refuse("That piece has nowhere to move", rule);
        if (move.to != move.from && !board().isEmpty(move.to))
            return refuse("A move ends on an empty square: nothing is captured", Rule{"G.1"});
        if ((move.to.rank() - move.from.rank()) * forward(turn()) < 0)
            return refuse("A piece never goes backward", rule);
        if (!ends.contains(move.to)) return badMove(board(), *piece, move.to, rule);
        if (move.via || move.promotion) return refuse("A move names only its first and last squares", rule);
        return {};
    }

    // The pieces of a team on the two ranks at one end of the board.
    int countNear(int endRank, Team team) const {
        return static_cast<int>(std::ranges::count_if(board().pieces(), [&](const Piece& piece) {
            return piece.team == team && std::abs(piece.square.rank() - endRank) <= 1;
        }));
    }

    int countHome(Team team) const { return countNear(farRank(team), team); }
    bool lingers(Team team) const { return countNear(farRank(other(team)), team) > 0; }

    int m_leaveBy = 0;
    ByTeam<int> m_turns;
};

}  // namespace

GameInfo triAndGo() {
    GameInfo info = infoFor<TriAndGo>(
        "tri-and-go", "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP",
        {{.name = option::leaveBy, .standard = "50", .rule = "G.4", .least = 16, .most = 999, .allowsZero = true}});
    info.pawnLetterKind = Kind::Triangle;
    return info;
}

}  // namespace layon::table
