#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/names.h"
#include "core/herald/phrases/table.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

Text colourOf(const Telling& telling, PortalPair pair) {
    return {{telling.translated(phrase::portalPairs[static_cast<std::size_t>(pair)])}};
}

}  // namespace

void tell(Telling& telling, const event::Checked& event) {
    telling.add(Weight::Headline, phrase::checked, {telling.team(event.team)});
}

void tell(Telling& telling, const event::PortalLaid& event) {
    telling.add(Weight::News, phrase::portalLaid, {colourOf(telling, event.pair), square(event.square)});
}

void tell(Telling& telling, const event::Transported& event) {
    telling.add(Weight::Headline, phrase::transported,
                {telling.who(event.piece), colourOf(telling, event.pair), square(event.to)});
    telling.direct(phrase::goFromTo, {telling.who(event.piece), square(event.piece.square), square(event.to)});
}

void tell(Telling& telling, const event::PortalsClosed& event) {
    telling.add(Weight::News, phrase::portalsClosed, {colourOf(telling, event.pair)});
}

void tell(Telling& telling, const event::Called& event) {
    telling.add(Weight::News, phrase::called, {telling.who(event.pawn), square(event.to)});
    telling.direct(phrase::goFromTo, {telling.who(event.pawn), square(event.pawn.square), square(event.to)});
}

void tell(Telling& telling, const event::Converted& event) {
    telling.add(Weight::Headline, phrase::converted, {telling.who(event.bishop), telling.who(event.target)});
    telling.aside = telling.say(phrase::convertTurns, {number(event.turns)});
    telling.direct(phrase::changeColours, {telling.who(event.target), telling.team(event.bishop.team)});
}

void tell(Telling& telling, const event::ChangedBack& event) {
    const Team own = other(event.convert.team);
    telling.add(Weight::News, phrase::changedBack, {telling.who(event.convert), telling.team(own)});
    telling.direct(phrase::changeColours, {telling.who(event.convert), telling.team(own)});
}

void tell(Telling& telling, const event::Attacked& event) {
    telling.add(Weight::News, phrase::attacked,
                {telling.who(event.attacker), telling.who(event.target), number(event.damage)});
}

void tell(Telling& telling, const event::Wounded& event) {
    telling.add(Weight::News, phrase::wounded, {telling.who(event.target), number(event.health)});
}

void tell(Telling& telling, const event::Shielded& event) {
    telling.add(Weight::Headline, phrase::shielded, {telling.who(event.pawn), telling.who(event.target)});
}

void tell(Telling& telling, const event::Swapped& event) {
    telling.add(Weight::Headline, phrase::swapped,
                {telling.who(event.bishop), telling.who(event.newcomer), square(event.bishop.square)});
    telling.direct(phrase::leaveBoard, {telling.who(event.bishop)});
    telling.direct(phrase::goTo, {telling.who(event.newcomer), square(event.bishop.square)});
}

}  // namespace layon::herald
