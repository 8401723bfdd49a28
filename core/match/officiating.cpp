#include "core/match/officiating.h"

#include <algorithm>

#include "core/match/waiting.h"
#include "core/text/text.h"

namespace layon {
namespace {

// 8.6
bool endsTreating(const Action& action) {
    const auto* ransom = std::get_if<action::Ransom>(&action);
    return ransom ? ransom->step != RansomStep::Offered : std::holds_alternative<action::Challenge>(action);
}

struct Official {
    const GameInfo& info;
    const Setup& setup;
    Moment& moment;
    Events& events;

    const Board& board() const { return moment.game->board(); }

    Lineup& changeLineup() {
        auto changed = std::make_shared<Lineup>(*moment.lineup);
        moment.lineup = changed;
        return *changed;
    }

    Game& changeGame() {
        const std::shared_ptr<Game> changed = moment.game->clone();
        moment.game = changed;
        return *changed;
    }

    Checked playInGame(const Action& action) {
        const std::shared_ptr<const Game> before = moment.game;
        if (Checked played = changeGame().play(action, events); !played) return played;
        if (before->turnNumber() > 0 && moment.game->turnNumber() > before->turnNumber())
            moment.clocks.endTurn(other(moment.game->decider().team));
        if (!info.has.substitutes) return {};
        for (const Piece& piece : board().pieces())
            if (piece.team != before->board()[piece.home].team) changeLineup().noteTeamOf(piece);
        return {};
    }

    Checked checkClockRuns() const {
        if (!moment.clock()) return refuse("No clock is running", Rule{"12.3"});
        return {};
    }

    // The game says whether the team may substitute, and the line-up whether this person may come in.
    Checked operator()(const action::Substitute& action) {
        if (Checked counted = playInGame(action); !counted) return counted;
        const Piece piece = *board().at(action.piece);
        event::Substituted substituted{piece, action.name, moment.lineup->fighter(piece.home)};
        Checked seated;
        if (action.enlisted) {
            const Result<Piece> from = pieceNamed(board(), *action.enlisted, Rule{"11.1"});
            if (!from) return refusalOf(from);
            substituted.name = moment.lineup->fighter(from->home);
            substituted.enlistedFrom = *from;
            seated = changeLineup().enlist(piece, *from);
        } else {
            seated = checkNotLeader(setup, action.name).and_then([&] {
                return changeLineup().substitute(piece, action.name);
            });
        }
        events.emplace_back(std::move(substituted));
        return seated;
    }

    Checked operator()(const action::Assign& action) {
        const Result<Piece> piece = pieceNamed(board(), action.piece, Rule{"11.3"});
        if (!piece) return refusalOf(piece);
        if (Checked checked = checkNotLeader(setup, action.name); !checked) return checked;
        events.emplace_back(event::Assigned{*piece, action.name, moment.lineup->fighter(piece->home)});
        changeLineup().assign(*piece, action.name);
        return {};
    }

    Checked operator()(const action::Hold&) {
        if (moment.heldSince) return refuse("The match is already on hold", Rule{"11.4"});
        moment.heldSince = moment.at;
        events.emplace_back(event::Held{});
        return {};
    }

    Checked operator()(const action::Continue&) {
        if (!moment.heldSince) return refuse("The match is not on hold", Rule{"11.4"});
        moment.heldSince.reset();
        moment.adjourned = false;
        events.emplace_back(event::Continued{});
        return {};
    }

    Checked operator()(const action::Note& note) {
        if (note.kind == action::NoteKind::Remark) events.emplace_back(event::Noted{note.text, note.isPrivate});
        return {};
    }

    Checked operator()(const action::End& end) {
        moment.declared =
            std::make_shared<const Outcome>(Outcome{end.winner, Ending::Declared, end.reason, end.bothForfeit});
        events.emplace_back(event::Ended{*moment.declared});
        return {};
    }

    Checked operator()(const action::House& house) {
        OptionValues values = moment.options->values();
        values[house.option] = house.value;
        Result<Options> options = Options::of(info.options, values);
        if (!options) return refusalOf(options);
        if (std::ranges::find(info.options, house.option, &OptionSpec::name)->beforePlayOnly)
            return refuse("The option %1 can only be chosen before the match", Rule{"12.2"}, house.option);
        if (values == moment.options->values())
            return refuse("The option %1 is already %2", Rule{"12.2"}, house.option, house.value);

        moment.options = std::make_shared<const Options>(std::move(*options));
        events.emplace_back(event::OptionChanged{house.option, house.value});
        changeGame().adopt(*moment.options, events);
        return {};
    }

    Checked operator()(const action::ClockAdd& add) {
        if (Checked checked = checkClockRuns(); !checked) return checked;
        if (add.time < std::chrono::seconds{1} || add.time > std::chrono::hours{1})
            return refuse("From 1 to 3600 seconds can be added to a clock", Rule{"12.3"});
        moment.clocks.extend(moment.prompt(), add.time);
        events.emplace_back(event::ClockExtended{add.time});
        return {};
    }

    Checked operator()(const action::ClockRestart&) {
        if (Checked checked = checkClockRuns(); !checked) return checked;
        moment.clocks.restart(moment.prompt());
        events.emplace_back(event::ClockRestarted{});
        return {};
    }

    Checked operator()(const action::ClockStop& stop) {
        if (moment.prompt() != Prompt::Move) return notNow(moment.prompt(), Rule{"8.6"});
        if (Checked checked = checkClockRuns(); !checked) return checked;
        if (moment.clock()->stopped == stop.stops)
            return stop.stops ? refuse("The move clock is already stopped", Rule{"8.6"})
                              : refuse("The move clock is not stopped", Rule{"8.6"});
        moment.clocks.stopMove(stop.stops);
        events.emplace_back(event::ClockStopped{stop.stops});
        return {};
    }

    Checked operator()(const action::Adjourn& adjourn) {
        if (moment.adjourned) return refuse("The match is already adjourned", Rule{"12.5"});
        moment.adjourned = true;
        if (!moment.heldSince) moment.heldSince = moment.at;
        events.emplace_back(event::Adjourned{adjourn.reason});
        return {};
    }
};

}  // namespace

Checked checkNotLeader(const Setup& setup, std::string_view name) {
    if (isLeader(setup, name)) return refuse("%1 is a leader, and a leader never fights", Rule{"1.3"}, name);
    return {};
}

Checked officiate(const GameInfo& game, const Setup& setup, Step& step) {
    const Action& action = step.entry.action;
    Moment& moment = step.after;
    const Prompt before = moment.prompt();
    if (before == Prompt::Over && !std::holds_alternative<action::Assign>(action) &&
        !std::holds_alternative<action::Note>(action))
        return notNow(before, Rule{"11.4"});

    Official official{game, setup, moment, step.events};
    Checked done = std::visit(
        [&](const auto& each) {
            if constexpr (requires { official(each); })
                return official(each);
            else
                return official.playInGame(action);
        },
        action);
    if (endsTreating(action)) moment.clocks.stopMove(false);
    if (done) moment.clocks.reach(before, moment.prompt(), moment.game->turnNumber());
    return done;
}

}  // namespace layon
