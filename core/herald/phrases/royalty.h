#pragma once

#include "core/herald/phrases/wording.h"

// Queens and Kings (sections 8 and 9).
namespace layon::herald::phrase {

//: %1 is the Queen, %2 the winner.
inline constexpr Wording queenCaptured{
    "The Queen is captured! %1 is taken by %2.",
    {"The Queen is taken! %2 leads %1 away captive!", "A royal prize! %1 is the captive of %2!"}};
inline constexpr PronounWording awaitsRansom{
    "She waits for a ransom or a bard's challenge.", "He waits for a ransom or a bard's challenge.",
    "They wait for a ransom or a bard's challenge.", "%1 waits for a ransom or a bard's challenge."};
//: %1 is the Queen.
inline constexpr Wording ransomOffered{
    "A ransom is asked for %1.", {"A price is set on the freedom of %1!", "The bards treat for the ransom of %1!"}};
inline constexpr Wording ransomWithdrawn{"The ransom offer for %1 is withdrawn.",
                                         {"The bargain is off, and %1 stays captive.", "No price now stands for %1."}};
inline constexpr Wording ransomPaid{"%1 is ransomed!",
                                    {"The price is paid! %1 is ransomed!", "Rejoice, for %1 is ransomed!"}};
//: %1 is the Queen, %2 the Queen's bard.
inline constexpr Wording challengeWon{
    "%2 wins the challenge, and %1 goes free!",
    {"Wit does what steel could not! %2 wins back %1!", "%2 carries the challenge, and %1 is free!"}};
inline constexpr Wording challengeLost{
    "%2 loses the challenge, and %1 stays captive.",
    {"%2 strives in vain, and %1 stays captive.", "Alas for %2! The challenge fails, and %1 is held still."}};
//: %1 is what the marshal wrote about a ransom, a challenge or a passage.
inline constexpr Wording remark{"For the record: %1"};

//: %1 is the King, %2 the successor.
inline constexpr Wording successorNamed{
    "%1 names %2 as successor.",
    {"Hear the King's will! %1 names %2 heir to the crown!", "Should %1 fall, the crown shall pass to %2!"}};
//: %1 is the new King, %2 the team.
inline constexpr Wording crownedSuccessor{
    "%1, the named successor, is crowned King of %2!",
    {"As the old King willed, %1 is crowned King of %2!", "The heir comes forth! %1 is King of %2!"}};
inline constexpr Wording crownedGambit{
    "%1, the Gambit, is crowned King of %2!",
    {"From Gambit to glory! %1 is crowned King of %2!", "The crown of %2 passes to its Gambit, %1!"}};
inline constexpr Wording crownedQueen{
    "%1, the Queen, is crowned King of %2!",
    {"The Queen takes up the crown! %1 is King of %2!", "The crown of %2 passes to its Queen, %1!"}};
inline constexpr Wording crownedByAcclaim{
    "%1 is proclaimed King of %2!",
    {"By the voice of the people, %1 is King of %2!", "The people have spoken! Hail %1, King of %2!"}};
inline constexpr PronounWording longReign{"Long may she reign!", "Long may he reign!", "Long may they reign!",
                                          "Long may %1 reign!"};
//: %1 is the new King, %2 a square.
inline constexpr Wording enthroned{"%1 takes the throne on %2.",
                                   {"%1 ascends the throne on %2!", "Make way! %1 goes in state to the throne on %2!"}};
inline constexpr Wording throneDeclined{
    "%1 stays on %2.", {"%1 will rule from the field, on %2.", "The throne can wait. %1 stays on %2."}};

}  // namespace layon::herald::phrase
