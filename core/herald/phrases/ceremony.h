#pragma once

#include "core/herald/phrases/wording.h"

// The opening and the closing.
namespace layon::herald::phrase {

//: %1 and %2 are the teams.
inline constexpr Wording welcome{"Welcome, everyone! The match is %1 against %2.",
                                 {"Oyez, oyez! Draw near, good people, for %1 and %2 meet on this field!",
                                  "Oyez, oyez! Hear all, and see all, as %1 and %2 join battle!"}};
//: %1 is the match's title.
inline constexpr Wording titleIs{"This is %1.", {"You are witnesses to %1.", "Here begins %1."}};
//: %1 is a person.
inline constexpr Wording marshalIs{
    "The marshal in charge is %1.",
    {"The peace of this field is kept by its marshal, %1.", "Heed in all things the marshal, %1."}};
//: %1 is a team.
inline constexpr Wording teamIs{"Here is the team of %1.", {"Behold the host of %1!", "Now raise your voices for %1!"}};
//: %1 is a person.
inline constexpr Wording leaderIs{"Its leader is %1.", {"It marches at the command of %1.", "At its head stands %1."}};
inline constexpr Wording heraldIs{"Its herald is %1.",
                                  {"Its voice is the herald %1.", "Its deeds are cried by the herald %1."}};
inline constexpr Wording bardIs{"Its bard is %1.", {"Its praises are sung by the bard %1.", "Its wit is the bard %1."}};
//: %1 is a person, %2 a kind of piece, %3 a square.
inline constexpr Wording fighterIs{"On %3, as %2: %1.",
                                   {"On %3 stands the %2, %1!", "%1 serves as %2, on %3!", "As %2, on %3, behold %1!"}};
//: %1 is a person, %2 a kind of piece.
inline constexpr Wording royalIs{"Its %2 is %1.", {"Hail its %2, %1!", "Do honour to its %2, %1!"}};
//: %1 is a number, 2 or more.
inline constexpr Wording strengthIs{"It takes the field with %1 pieces.",
                                    {"It takes the field %1 strong.", "There are %1 beneath its banner."}};
inline constexpr Wording strengthIsOne{"It takes the field with a single piece.",
                                       {"One alone stands beneath its banner."}};
inline constexpr Wording letUsBegin{
    "Let the match begin!",
    {"May the day go to the worthiest. Let the match begin!", "Fight well, and with honour. Let the match begin!"}};

inline constexpr Wording oneCombat{"One combat was fought.", {"This field has seen a single combat."}};
//: %1 is a number, 2 or more.
inline constexpr Wording combats{"%1 combats were fought.",
                                 {"This field has seen %1 combats.", "Swords have crossed in %1 combats."}};
//: %1 is one name or a list, %2 a number.
inline constexpr Wording mostCombats{
    "Most combats won: %1, with %2.",
    {"For the most combats won, %2 in all, honour %1!", "With %2 to the tally, the most combats go to %1!"}};
inline constexpr Wording mostPrisoners{"Most prisoners taken: %1, with %2.",
                                       {"For the most prisoners taken, %2 in all, honour %1!"}};
inline constexpr Wording mostTaken{"Most pieces taken: %1, with %2.",
                                   {"For the most pieces taken, %2 in all, honour %1!"}};
//: %1 is one name or a list.
inline constexpr Wording felledKings{
    "A King fell to %1.",
    {"Remember %1, before whom a King has fallen!", "Let the bards sing of %1, the bane of Kings!"}};
inline constexpr Wording woreTheCrown{"The crown passed to %1.",
                                      {"The crown came this day to %1.", "Fortune set a crown on %1."}};
inline constexpr Wording thanks{"Thank you to both teams, the marshals and all who watched.",
                                {"For the victors, for the fallen, and for all who served this field: three cheers!",
                                 "The field is closed. For all who fought here with honour: three cheers!"}};

}  // namespace layon::herald::phrase
