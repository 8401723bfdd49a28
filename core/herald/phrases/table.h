#pragma once

#include "core/herald/phrases/wording.h"

// The table games.
namespace layon::herald::phrase {

//: %1 is the team in check.
inline constexpr Wording checked{"Check to %1!",
                                 {"Check! Let the crown of %1 beware!", "Check! Danger to the crown of %1!"}};
//: %1 is a colour, %2 a square.
inline constexpr Wording portalLaid{"A %1 portal is laid on %2.",
                                    {"A %1 portal opens on %2.", "The air parts on %2, and a %1 portal stands there."}};
//: %1 is a piece, %2 a colour, %3 a square.
inline constexpr Wording transported{
    "%1 goes through the %2 portal to %3.",
    {"%1 vanishes into the %2 portal, and appears on %3!", "The %2 portal whisks %1 away to %3!"}};
//: %1 is a colour.
inline constexpr Wording portalsClosed{"The %1 portals close.",
                                       {"The %1 portals are spent, and fade away.", "The %1 portals shut for ever."}};
//: %1 is a pawn, %2 a square.
inline constexpr Wording called{"%1 is called up to %2.",
                                {"A Knight calls, and %1 hastens to %2.", "%1 answers the summons to %2."}};
//: %1 is the Bishop, %2 the piece converted.
inline constexpr Wording converted{"%1 converts %2.", {"%1 preaches, and %2 changes sides!", "%2 is won over by %1!"}};
//: %1 is a number.
inline constexpr Wording convertTurns{"Turns until it changes back: %1."};
//: %1 is a piece, %2 the team that it goes back to.
inline constexpr Wording changedBack{
    "%1 changes back to %2.", {"%1 repents, and returns to %2.", "The spell is broken, and %1 serves %2 again."}};
//: %1 is the attacker, %2 the target, %3 a number.
inline constexpr Wording attacked{"%1 attacks %2 for %3 damage.",
                                  {"%1 smites %2 for %3 damage!", "%1 deals %2 a blow of %3!"}};
//: %1 is a piece, %2 a number.
inline constexpr Wording wounded{"%1 is wounded, with %2 health left.",
                                 {"%1 reels, but stands with %2 health.", "%1 is bloodied, and has %2 health left."}};
//: %1 is the pawn, %2 the piece that it shields.
inline constexpr Wording shielded{"%1 takes the blow for %2.",
                                  {"%1 leaps in to shield %2!", "Faithful to the last, %1 takes the blow for %2!"}};
//: %1 is the Bishop, %2 the piece that returns, %3 a square.
inline constexpr Wording swapped{
    "%1 swaps with %2, who returns on %3.",
    {"%1 gives a life for a life, and %2 rises on %3!", "%1 joins the dead, and %2 lives again on %3!"}};

}  // namespace layon::herald::phrase
