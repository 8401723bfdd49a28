#include <algorithm>

#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/marshal.h"
#include "core/herald/tell.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

// "move-seconds" as it is said.
Text optionWord(std::string word) {
    std::ranges::replace(word, '-', ' ');
    return {{"“" + word + "”", Span::Role::Quotation}};
}

Text fighterOf(Telling& telling, const Who& piece, const std::string& name) {
    return name.empty() ? telling.fragment(phrase::fighterOf, {telling.piece(piece)}) : telling.who(piece, name);
}

}  // namespace

void tell(Telling& telling, const event::Substituted& event) {
    // 12.8 The line-ups may know better than the event does.
    const Moment& before = telling.match().steps()[std::max<std::size_t>(telling.step(), 1) - 1].after;
    const std::string& name = telling.moment().lineup->fighter(event.piece.home);
    const Text substitute =
        fighterOf(telling, name.empty() ? event.enlistedFrom.value_or(event.piece) : event.piece, name);
    const Text replaced = fighterOf(telling, event.piece, before.lineup->fighter(event.piece.home));
    telling.add(Weight::Headline, phrase::substituted, {substitute, replaced});
    if (event.enlistedFrom) {
        telling.add(Weight::Detail, phrase::enlisted, {telling.team(event.piece.team)});
        telling.direct(phrase::changeColours, {substitute, telling.team(event.piece.team)});
    }
    telling.direct(phrase::goTo, {substitute, square(event.piece.square)});
}

void tell(Telling& telling, const event::Assigned& event) {
    telling.add(Weight::News, phrase::assigned, {telling.who(event.piece), telling.piece(event.piece)});
    if (event.piece.onBoard()) telling.direct(phrase::goTo, {telling.who(event.piece), square(event.piece.square)});
}

void tell(Telling& telling, const event::Recast& event) {
    telling.add(Weight::News, phrase::recast, {telling.who(event.piece, event.name), telling.piece(event.piece)});
}

void tell(Telling& telling, const event::Placed& event) {
    telling.add(Weight::Headline, phrase::placed, {telling.who(event.piece), square(event.to)});
    telling.direct(phrase::goTo, {telling.who(event.piece), square(event.to)});
    telling.giveReason(event.reason);
}

void tell(Telling& telling, const event::Held& /*event*/) { telling.add(Weight::Headline, phrase::held); }

void tell(Telling& telling, const event::Continued& /*event*/) { telling.add(Weight::Headline, phrase::continued); }

void tell(Telling& telling, const event::Noted& event) {
    if (!event.isPrivate && !isBlank(event.text)) telling.add(Weight::Headline, phrase::noted, {quoted(event.text)});
}

void tell(Telling& telling, const event::OptionChanged& event) {
    telling.add(Weight::Headline, phrase::optionChanged, {optionWord(event.option), optionWord(event.value)});
}

void tell(Telling& telling, const event::ClockExtended& event) {
    telling.add(Weight::News, event.time.count() == 1 ? phrase::secondAdded : phrase::secondsAdded,
                {number(event.time.count())});
}

void tell(Telling& telling, const event::ClockRestarted& /*event*/) {
    telling.add(Weight::News, phrase::clockRestarted);
}

void tell(Telling& telling, const event::ClockStopped& event) {
    telling.add(Weight::News, event.stops ? phrase::clockStopped : phrase::clockStarted);
}

void tell(Telling& telling, const event::FinalCombatCalled& event) {
    telling.add(Weight::News, phrase::finalCombatCalled);
    telling.giveReason(event.reason);
}

void tell(Telling& telling, const event::Adjourned& event) {
    telling.add(Weight::Headline, phrase::adjourned);
    telling.giveReason(event.reason);
}

}  // namespace layon::herald
