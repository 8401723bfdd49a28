#pragma once

#include "core/herald/phrases/wording.h"

// The marshal's rulings and corrections (sections 11 and 12).
namespace layon::herald::phrase {

//: %1 is the substitute, %2 the fighter replaced.
inline constexpr Wording substituted{
    "%1 substitutes for %2.",
    {"%2 retires with honour, and %1 takes up the fight.", "A fresh sword! %1 comes in for %2."}};
//: A substitute who has no name. %1 is a piece.
inline constexpr Wording fighterOf{"the fighter of %1"};
//: %1 is the substitute's new team.
inline constexpr Wording enlisted{"The substitute changes sides, to fight for %1.",
                                  {"A foe no longer, but sworn to %1!", "An old enemy now wears the colours of %1!"}};
//: %1 is a person, %2 a piece.
inline constexpr Wording assigned{"%1 now plays %2.", {"%1 takes the field as %2.", "Know %1 henceforth as %2."}};
//: %1 is a person, %2 a piece.
inline constexpr Wording recast{"It was %1 who played %2.",
                                {"Let it be known that %1 played %2.", "The honours of %2 belong to %1."}};
//: %1 is a fighter, %2 a square.
inline constexpr Wording placed{"The marshal places %1 on %2.",
                                {"By the marshal's order, %1 stands on %2.", "The marshal summons %1 to %2."}};
//: %1 is a fighter.
inline constexpr Wording removed{
    "The marshal removes %1 from the field.",
    {"By the marshal's order, %1 quits the field.", "The marshal bids %1 leave the field."}};
//: %1 is the marshal's reason.
inline constexpr Wording reason{"The reason: %1"};

inline constexpr Wording held{"HOLD! Everyone, stop where you are!",
                              {"HOLD! Hold, all! Let no one stir!", "HOLD! Ground your weapons, and be still!"}};
inline constexpr Wording holdStands{"The hold still stands.",
                                    {"The hold is not yet lifted.", "Be still, for the hold stands."}};
inline constexpr Wording continued{"The hold is lifted.",
                                   {"The marshal lifts the hold.", "The hold is ended. Take up your arms."}};
//: %1 is the marshal's note.
inline constexpr Wording noted{"From the marshal: %1",
                               {"Hear the marshal's word: %1", "The marshal bids you know: %1"}};
inline constexpr Wording privateNote{"Private note: %1"};
inline constexpr Wording annotated{"The chronicler adds: %1"};
//: %1 is a house option, %2 its new value.
inline constexpr Wording optionChanged{
    "The house option %1 is now %2.",
    {"Hear a new law of the field: %1 is now %2.", "By the marshal's decree, %1 is now %2."}};
inline constexpr Wording secondAdded{"One second is added to the clock.",
                                     {"The marshal grants one second more.", "One second of grace is given."}};
//: %1 is a number, 2 or more.
inline constexpr Wording secondsAdded{"%1 seconds are added to the clock.",
                                      {"The marshal grants %1 seconds more.", "A grace of %1 seconds is given."}};
inline constexpr Wording clockRestarted{"The clock starts again.",
                                        {"The glass is turned anew.", "The sands run afresh."}};
inline constexpr Wording clockStopped{"The move clock is stopped.",
                                      {"The sands stand still.", "The glass is laid on its side."}};
inline constexpr Wording clockStarted{"The move clock runs again.",
                                      {"The sands run once more.", "The glass is set upright."}};
inline constexpr Wording finalCombatCalled{
    "The marshal calls the Kings to the final combat.",
    {"The hour is late! Let the Kings settle it themselves!", "The marshal summons both Kings to end this war!"}};
inline constexpr Wording adjourned{
    "The match is adjourned.",
    {"A truce is called, until we meet again.", "Sheathe your swords! The match is adjourned."}};

inline constexpr Wording correction{"Correction!", {"Correction! Hear the true call!", "Correction! Mark this well!"}};
inline constexpr Wording withdrawn{"The last call is withdrawn.",
                                   {"Let the last call be unsaid.", "The last call does not stand."}};
inline constexpr Wording boardRestored{
    "The board goes back to how it was.",
    {"The field shall stand as it stood before.", "All return to where they stood."}};
//: How things stand after a correction. %1 is a fighter, %2 a square.
inline constexpr Wording standsOn{"%1 stands on %2."};
//: How things stand after a correction. %1 is a fighter.
inline constexpr Wording isSlain{"%1 is slain."};
inline constexpr Wording isCaptured{"%1 is captured."};
inline constexpr Wording isImprisoned{"%1 is a prisoner."};
inline constexpr Wording isReturning{"%1 is on the way back."};
inline constexpr Wording isAbsent{"%1 is out of the match."};
//: %1 is a fighter, %2 the Rook.
inline constexpr Wording isHeldBy{"%1 is the prisoner of %2."};
//: %1 is a fighter, %2 a kind of piece.
inline constexpr Wording isKind{"%1 is a %2."};
//: %1 is a fighter, %2 a team.
inline constexpr Wording isOfTeam{"%1 fights for %2."};
inline constexpr Wording isSuccessor{"%1 is the successor for %2."};
inline constexpr Wording isGambit{"%1 is the Gambit for %2."};
//: %1 is a person, %2 a piece.
inline constexpr Wording plays{"%1 plays %2."};
//: %1 is a team.
inline constexpr Wording noSuccessor{"No successor is named for %1."};
inline constexpr Wording noGambit{"There is no Gambit for %1."};
inline constexpr Wording isTurnOf{"It is the turn of %1."};
//: %1 is a team, %2 a number.
inline constexpr Wording substitutionsUsed{"Substitutions used by %1: %2."};
inline constexpr Wording ransomsUsed{"Ransoms used by %1: %2."};

}  // namespace layon::herald::phrase
