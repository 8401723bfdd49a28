#include "core/match/step.h"

namespace layon {

View Moment::view() const {
    View view = game->view();
    if (declared) {
        view.prompt = Prompt::Over;
        view.outcome = *declared;
    }
    if (view.prompt == Prompt::Over) {  // Nothing more is asked.
        view.subject.reset();
        view.combat.reset();
        view.route.reset();
        view.blow.reset();
        view.drawGrounds.clear();
    }
    return view;
}

Actions Moment::listedActions() const { return declared ? Actions{} : game->listedActions(); }

Moment Moment::later(Millis now) const {
    Moment moment = *this;
    if (now <= at) return moment;
    if (!heldSince) moment.clocks.run(now - at);
    if (const std::optional<Team> team = spender()) moment.clocks.spend(*team, now - at);
    moment.at = now;
    return moment;
}

std::optional<Team> Moment::spender() const {
    if (heldSince || prompt() == Prompt::Over || game->turnNumber() <= 1) return std::nullopt;
    return game->decider().team;
}

std::optional<ClockReading> Moment::ownClock(Team team, Millis now) const {
    std::optional<ClockReading> reading = later(now).clocks.readOwn(team, *options);
    if (reading) reading->held = spender() != team;
    return reading;
}

std::optional<ClockReading> Moment::clock(Millis now) const {
    std::optional<ClockReading> reading = later(now).clocks.read(prompt(), *options);
    if (reading && heldSince) reading->held = true;
    return reading;
}

}  // namespace layon
