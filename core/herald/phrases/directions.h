#pragma once

#include "core/herald/phrases/wording.h"

// Stage directions, which are plain in both styles.
namespace layon::herald::phrase {

//: %1 is a fighter, %2 and %3 are squares.
inline constexpr Wording goFromTo{"%1: go from %2 to %3."};
inline constexpr Wording goToFight{"%1: go from %2 to %3, and drop your token there."};
//: %1 is a fighter, %2 and %3 are squares, %4 the squares between.
inline constexpr Wording goByWayOf{"%1: go from %2 to %3, by way of %4."};
//: %1 is a fighter, %2 a square.
inline constexpr Wording goTo{"%1: go to %2."};
inline constexpr Wording comeToFight{"%1: go to %2, and drop your token there."};
inline constexpr Wording goBackTo{"%1: go back to %2."};
inline constexpr Wording standOn{"%1: stand on %2."};
inline constexpr Wording waitAt{"%1: wait beside %2."};
//: %1 is a fighter.
inline constexpr Wording goToCentre{"%1: go to the centre of the field."};
inline constexpr Wording leaveField{"%1: take your token and leave the field."};
inline constexpr Wording leaveBoard{"%1: leave the board."};
inline constexpr Wording leavePrison{"%1: leave the prison, and wait to be called."};
inline constexpr Wording waitToBeCalled{"%1: wait beside the field to be called."};
//: %1 is the prisoner, %2 the Rook.
inline constexpr Wording goToPrison{"%1: take your token to the prison of %2."};
//: %1 is the Queen, %2 the other team.
inline constexpr Wording goToCaptors{"%1: take your token to the camp of %2."};
//: %1 is a fighter, %2 a kind of piece.
inline constexpr Wording changeBadge{"%1: put on the badge of a %2."};
//: %1 is a fighter, %2 a team.
inline constexpr Wording changeColours{"%1: put on the colours of %2."};

}  // namespace layon::herald::phrase
