#include "core/sca/passage.h"

#include <algorithm>
#include <utility>

#include "core/sca/combat.h"

namespace layon::sca {
namespace {

// 7.4
void arrive(State& state, const Route& route, Events& events) {
    const Who knight = state.board[route.knight];
    const Piece* occupant = state.board.at(route.to);
    if (!occupant) {
        events.emplace_back(event::Moved{knight, route.to, {route.through.begin(), route.through.end()}});
        state.board.put(knight.home, route.to);
    } else if (occupant->team != knight.team) {
        beginCombat(state, CombatKind::Position, knight.home, occupant->home, route.to, events);
    } else {
        events.emplace_back(event::RouteAbandoned{knight});
    }
}

}  // namespace

Result<Route> routeFor(const State& state, const action::Move& move) {
    const auto [longFirst, shortFirst] = knightRoutes(move.from, move.to);
    if (move.via && move.via != longFirst.front() && move.via != shortFirst.front())
        return refuse("The Knight's first step towards %1 is %2 or %3", Rule{"7.1"}, move.to, longFirst.front(),
                      shortFirst.front());

    const auto occupied = [&](const KnightRoute& route) {
        return std::ranges::count_if(route, [&](Square square) { return !state.board.isEmpty(square); });
    };
    const bool isShortFirst = move.via ? move.via == shortFirst.front() : occupied(shortFirst) < occupied(longFirst);
    return Route{state.board.at(move.from)->home, move.from, isShortFirst ? shortFirst : longFirst, move.to};
}

void walkRoute(State& state, Events& events) {
    Route& route = *state.route;
    const Who knight = state.board[route.knight];
    if (knight.kind != Kind::Knight || !knight.onBoard() || knight.square != route.from) {
        if (knight.onBoard()) events.emplace_back(event::RouteAbandoned{knight});
        return state.route.reset();
    }
    for (; route.passed < route.through.size(); ++route.passed) {
        if (const Piece* occupant = state.board.at(route.through[route.passed])) {
            events.emplace_back(event::PassageAsked{knight, *occupant, route.to});
            return state.ask(Prompt::Passage, occupant->home);
        }
    }
    arrive(state, *std::exchange(state.route, std::nullopt), events);
}

Checked check(const State& state, const action::Passage&) { return onlyAt(state, {Prompt::Passage}, Rule{"7.2"}); }

void apply(State& state, const action::Passage& action, Events& events) {
    const Home knight = state.route->knight;
    const Home occupant = *state.subject;
    events.emplace_back(
        event::PassageAnswered{state.board[knight], state.board[occupant], action.answer, action.remark});
    ++state.route->passed;
    state.answered();
    if (action.answer == PassageAnswer::Barred) state.route.reset();
    if (action.answer == PassageAnswer::Fight)
        beginCombat(state, CombatKind::Passage, knight, occupant, std::nullopt, events);
}

}  // namespace layon::sca
