#include "core/sca/prisoners.h"

#include <algorithm>

#include "core/sca/fates.h"

namespace layon::sca {

Checked check(const State& state, const action::Release& action) {
    if (Checked open = onlyAt(state, {Prompt::Release}, Rule{"5.2"}); !open) return open;
    const std::vector<Home> held = state.prisonersOf(*state.subject);
    if (std::ranges::find(held, action.prisoner) == held.end())
        return refuse("This Rook holds no prisoner from %1", Rule{"5.2"}, action.prisoner);
    return {};
}

void apply(State& state, const action::Release& action, Events& events) {
    freePrisoner(state, action.prisoner, events);
    state.answered();
}

Checked check(const State& state, const action::Spare&) {
    if (Checked open = onlyAt(state, {Prompt::Mercy}, Rule{"5.3"}); !open) return open;
    if (!state.combatant(Side::Attacker).onBoard())
        return refuse("A returning prisoner has no square to go back to, so cannot spare the Rook", Rule{"5.3"});
    return {};
}

void apply(State& state, const action::Spare&, Events& events) {
    const Who rook = state.combatant(Side::Defender);
    events.emplace_back(event::Spared{rook, state.combatant(Side::Attacker)});
    freePrisoners(state, rook.home, events);
    state.answered();
}

Checked check(const State& state, const action::Kill&) { return onlyAt(state, {Prompt::Mercy}, Rule{"5.3"}); }

void apply(State& state, const action::Kill&, Events& events) {
    const Who winner = state.combatant(Side::Attacker);
    const Home rook = state.combatant(Side::Defender).home;
    const std::vector<Home> held = state.prisonersOf(rook);
    // They leave its keeping first, or its death would free them (5.5).
    std::erase_if(state.prisoners, [&](const Prisoner& prisoner) { return prisoner.rook == rook; });

    kill(state, rook, event::Cause::NoMercy, winner, events);
    for (const Home prisoner : held) kill(state, prisoner, event::Cause::WithItsRook, winner, events);
    takeSquare(state, events);
    state.answered();
}

}  // namespace layon::sca
