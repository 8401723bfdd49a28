#pragma once

#include "core/herald/phrases/wording.h"

// The Gambit, combat, prisoners, Rogues and passage (sections 2 and 4 to 7).
namespace layon::herald::phrase {

//: %1 is a fighter, %2 the team.
inline constexpr Wording gambitNamed{
    "%1 is the Gambit for %2.", {"%1 stands forth as the Gambit for %2!", "The honour of %2 rests on its Gambit, %1!"}};
//: %1 is the team that won the Gambit.
inline constexpr Wording nearEnd{
    "The near end goes to %1.",
    {"The banners of %1 shall stand at the near end.", "The near end of the field is claimed for %1."}};
inline constexpr Wording farEnd{
    "The far end goes to %1.",
    {"The banners of %1 shall stand at the far end.", "The far end of the field is claimed for %1."}};
//: %1 is a team.
inline constexpr Wording firstMove{"The first move goes to %1.",
                                   {"To %1 falls the first move.", "The battle opens with %1."}};

//: %1 is the attacker, %2 the defender, %3 the square.
inline constexpr Wording challenges{
    "%1 challenges %2 for %3.",
    {"%1 throws down the gauntlet to %2 for %3!", "To arms! %1 comes against %2 for %3!",
     "%1 lays claim to %3, and %2 stands in the way!"}};
//: %1 is the attacker, %2 the defender.
inline constexpr Wording gambitBegins{"%1 fights %2 for the Gambit.",
                                      {"The Gambits meet! %1 faces %2!", "First to cross swords today: %1 and %2!"}};
inline constexpr Wording passageFightBegins{
    "%1 fights %2 for passage.",
    {"Steel shall decide the road! %1 rides against %2!", "%1 means to cut a way past %2!"}};
inline constexpr Wording huntBegins{
    "The Rogue, %1, attacks %2!",
    {"The Rogue has chosen! %1 falls upon %2!", "Look to yourself! The Rogue, %1, hunts %2!"}};
inline constexpr Wording finalBegins{"The final combat! %1 fights %2 for the match.",
                                     {"King against King! %1 meets %2, and the winner takes all!",
                                      "Two crowns, one field! %1 faces %2 in the final combat!"}};
inline constexpr Wording oneRound{"One round decides it.",
                                  {"A single round shall settle it.", "One round, and no second chance."}};
inline constexpr Wording bestOfThree{
    "Best of three rounds.", {"Three rounds at most, and two to win.", "The first to win two rounds prevails."}};
//: %1 is the Bishop, %2 the other fighter.
inline constexpr Wording unevenRounds{
    "%1 needs one round, and %2 needs two.",
    {"One round will do for %1, but %2 must win two.", "%1 need win but once, and %2 twice."}};
inline constexpr Wording salutes{
    "Salute the Crown. Salute the one who inspires you. Salute your opponent.",
    {"Fighters, honour the Crown! Honour the one for whom you fight! Honour your worthy foe!",
     "Bow to the Crown, bow to the one whose favour you wear, and bow to each other!"}};

//: %1 is a bystander.
inline constexpr Wording cleared{"%1 leaves the field.", {"%1 stands aside.", "%1 gives the fighters room."}};
inline constexpr Wording stayed{"%1 stays on the field.", {"%1 will not give ground.", "%1 stands fast."}};
inline constexpr Wording allCleared{"The field is clear.",
                                    {"The field belongs to the fighters.", "All have stood aside."}};
//: %1 and %2 are the fighters.
inline constexpr Wording layOn{
    "%1 against %2. Lay on!",
    {"%1 against %2! For honour, lay on!", "%1 and %2 stand ready. Lay on!", "Here is %1, and here %2. Lay on!"}};

//: %1 is the winner, %2 the round's number.
inline constexpr Wording roundWon{
    "Round %2 goes to %1.",
    {"A telling blow! Round %2 to %1!", "%1 has the better of round %2!", "Well struck! %1 takes round %2!"}};
inline constexpr Wording doubleKill{
    "A double kill! It counts for neither.",
    {"Both fall together, and neither has the round!", "Blow for blow, and both are down! It counts for nothing."}};
//: %1 is the winner, %2 the loser.
inline constexpr Wording combatWon{"%1 wins.", {"%1 is victorious!", "The fight goes to %1!", "%1 prevails!"}};
inline constexpr Wording gambitWon{"%1 wins the Gambit.",
                                   {"First honours to %1, who wins the Gambit!", "The Gambit goes to %1!"}};
inline constexpr Wording forfeited{"%2 forfeits, and %1 wins.",
                                   {"%2 yields the fight to %1.", "%2 lowers the sword, and %1 prevails."}};
//: %1 is a fighter, %2 the square.
inline constexpr Wording squareWon{"%1 takes %2.",
                                   {"%1 seizes %2.", "The prize of %2 goes to %1.", "%1 holds %2 by right of arms."}};
inline constexpr Wording resumed{"Play resumes.",
                                 {"The ranks are formed again.", "The battle goes on.", "All are in their places."}};

//: %1 is a fighter.
inline constexpr Wording slain{"%1 is slain.", {"%1 lies slain!", "%1 has fallen!", "Here falls %1!"}};
inline constexpr Wording kingSlain{"The King is dead! %1 is slain.",
                                   {"The King is dead! Mourn for %1!", "A crown rolls in the dust! %1 is slain!"}};
inline constexpr PronounWording hasFoughtWell{"She has fought well.", "He has fought well.", "They have fought well.",
                                              "%1 has fought well."};
//: %1 is a fighter.
inline constexpr Wording noMercy{"No mercy! %1 is slain.",
                                 {"No quarter is given! %1 is slain!", "The keep is thrown down, and %1 with it!"}};
//: %1 is one prisoner.
inline constexpr Wording diesWithRook{"%1 dies with the Rook.",
                                      {"%1 perishes in the ruins.", "The falling walls bury %1."}};
//: %1 is a list of prisoners.
inline constexpr Wording dieWithRook{"%1 die with the Rook.",
                                     {"%1 perish in the ruins.", "The falling walls bury %1."}};
//: %1 is a fighter.
inline constexpr Wording crossedLine{
    "%1 has crossed the line, and is slain.",
    {"One step too far! %1 crosses the line, and dies for it!", "%1 has overstepped the square, and is slain!"}};
inline constexpr Wording struckDown{"%1 is slain for interfering.",
                                    {"The meddler pays! %1 is cut down!", "%1 will meddle no more, and lies slain!"}};
inline constexpr Wording kingWentRogue{
    "A King cannot go Rogue and live. %1 is slain.",
    {"A King who turns outlaw is a King no more! %1 is slain!", "The crown will not bear such shame! %1 is slain!"}};

//: %1 is the prisoner, %2 the Rook.
inline constexpr Wording imprisoned{"%1 is imprisoned by %2.",
                                    {"%1 is led in chains to the keep of %2!",
                                     "The gate falls! %1 is the prisoner of %2!", "%2 locks %1 in the keep!"}};
inline constexpr PronounWording waitsForRescue{
    "She goes free only if that Rook is beaten.", "He goes free only if that Rook is beaten.",
    "They go free only if that Rook is beaten.", "%1 goes free only if that Rook is beaten."};
//: %1 is the Rook, %2 the winner.
inline constexpr Wording spared{"%2 spares %1.",
                                {"Mercy! %2 spares the life of %1!", "%2 stays the blow, and %1 lives!"}};
//: %1 is one prisoner.
inline constexpr Wording goesFree{"%1 is freed.",
                                  {"The gate swings open, and %1 walks free!", "The chains are struck from %1!"}};
//: %1 is a list of prisoners.
inline constexpr Wording goFree{"%1 are freed.",
                                {"The gate swings open, and %1 walk free!", "The chains are struck from %1!"}};
//: %1 is a fighter, %2 a square.
inline constexpr Wording returned{"%1 returns to %2.",
                                  {"Welcome back %1, who stands again on %2!", "%1 is restored to the field, on %2!"}};

//: %1 is a bystander, %2 the bystander's square.
inline constexpr Wording interfered{"%1 interferes from %2! Either fighter may strike back.",
                                    {"%1 meddles in the fight from %2! Either fighter may strike back.",
                                     "A third blade! %1 strikes from %2, and may be struck in turn!"}};
//: %1 is the interferer, %2 the fighter who struck.
inline constexpr Wording survived{"%1 survives an attack by %2.",
                                  {"%2 strikes, but %1 lives!", "%1 turns aside the blow of %2!"}};
//: %1 is a fighter.
inline constexpr Wording wentRogue{"%1 goes Rogue!",
                                   {"Treachery! %1 has gone Rogue!", "%1 casts off all allegiance, and goes Rogue!"}};
inline constexpr PronounWording huntsAnyone{
    "She is free to attack anyone who stayed.", "He is free to attack anyone who stayed.",
    "They are free to attack anyone who stayed.", "%1 is free to attack anyone who stayed."};
//: %1 is a fighter.
inline constexpr Wording stoodDown{
    "%1 stands down, and is a Rogue no more.",
    {"%1 sheathes the dagger, and is a Rogue no more.", "%1 thinks better of it, and returns to the colours."}};

//: %1 is the Knight, %2 the fighter in the way.
inline constexpr Wording passageAsked{"%1 asks %2 for passage.",
                                      {"%1 reins in before %2, and asks leave to pass.", "%1 begs the road of %2."}};
inline constexpr Wording passageGranted{"%2 lets %1 pass.", {"%2 bids %1 pass in peace.", "%2 yields the road to %1."}};
inline constexpr Wording passageByChallenge{
    "%1 wins a challenge, and passes %2.",
    {"%2 sets a trial, and %1 wins through!", "%1 meets the challenge of %2, and rides on!"}};
inline constexpr Wording passageByRuse{"%1 gets past %2 by a ruse.",
                                       {"By guile, %1 slips past %2!", "%2 is outwitted, and %1 rides on!"}};
inline constexpr Wording passageRefused{"Passage is refused.", {"The answer is no!", "None shall pass unfought!"}};
inline constexpr Wording passageBarred{
    "%2 bars the way, and %1 turns back.",
    {"The road is shut! %2 turns %1 away.", "%2 will not be moved, and %1 rides home."}};
//: %1 is the Knight.
inline constexpr Wording routeAbandoned{"%1 can go no further.",
                                        {"The ride of %1 ends here.", "The road is lost to %1."}};

}  // namespace layon::herald::phrase
