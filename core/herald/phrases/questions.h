#pragma once

#include "core/herald/phrases/wording.h"

// What each prompt asks, and what is at stake.
namespace layon::herald::phrase {

inline constexpr Wording askGambits{
    "Leaders, name your Gambits!",
    {"Leaders, each send forth a pawn to be your Gambit!", "Leaders, which pawn shall be your Gambit?"}};
//: %1 is a leader.
inline constexpr Wording askGambit{"%1 must name a Gambit.",
                                   {"Let %1 name a Gambit in answer!", "Whom will %1 send in answer?"}};
inline constexpr Wording askOpening{"%1 chooses who moves first, and which end to take.",
                                    {"Let %1 choose the ground, and who shall move first.",
                                     "To %1 falls the choice of ground, and of the first move."}};
//: %1 is a leader's name or a team.
inline constexpr Wording askMove{
    "%1, your move!", {"%1, the move is yours!", "%1, give your command!", "%1, the field awaits your word!"}};
inline constexpr Wording askClear{
    "Bystanders, clear the field!",
    {"Bystanders, stand clear, or stay at your peril!", "Bystanders, drop your tokens and give them room!",
     "All who would be safe, clear the field!"}};
inline constexpr Wording askClearForKings{
    "King fights King. Everyone else, leave the field!",
    {"When Kings meet, none may stay. Clear the field!", "This is for Kings alone. All others, leave the field!"}};
inline constexpr Wording askReady{"Fighters, make ready!",
                                  {"Fighters, take your guard!", "Fighters, stand to your arms!"}};
inline constexpr Wording askNextRound{"Fighters, ready for the next round!",
                                      {"To your guard once more!", "It is not over. Make ready again!"}};
//: %1 and %2 are the fighters.
inline constexpr Wording stillFighting{"The fight is between %1 and %2.",
                                       {"%1 and %2 have yet to settle it.", "Nothing is settled between %1 and %2."}};
//: %1 and %2 are the fighters, %3 and %4 the rounds that each has won.
inline constexpr Wording score{"Rounds won: %1, %3; %2, %4."};
inline constexpr Wording askReturn{"Everyone, back to your squares!",
                                   {"Back to your squares, one and all!", "Return to your tokens, and form your ranks!",
                                    "Let all who live return to their places!"}};
//: %1 is the Rook.
inline constexpr Wording askRelease{
    "%1 must free one prisoner.",
    {"The price of defeat for %1 is one prisoner.", "%1 must unlock the keep for one captive."}};
inline constexpr PronounWording whomToFree{"Whom does she free?", "Whom does he free?", "Whom do they free?",
                                           "Whom does %1 free?"};
//: %1 is the winner.
inline constexpr Wording askMercy{"The Rook and its prisoners are at the mercy of %1.",
                                  {"The keep lies open to %1!", "Rook and captives alike are in the hands of %1!"}};
inline constexpr PronounWording spareOrKill{"Does she spare, or kill?", "Does he spare, or kill?",
                                            "Do they spare, or kill?", "Does %1 spare, or kill?"};
//: %1 is the pawn.
inline constexpr Wording askPromote{"%1 has reached the far rank.",
                                    {"%1 has won through to the far rank!", "The far rank is gained by %1!"}};
inline constexpr PronounWording whatToBecome{"What does she become?", "What does he become?", "What do they become?",
                                             "What does %1 become?"};
//: %1 is the Rogue.
inline constexpr Wording askRogue{"%1 is a Rogue, and may attack.",
                                  {"The Rogue, %1, is loose among you!", "Now comes the hour of the Rogue, %1!"}};
inline constexpr PronounWording huntOrStand{"Does she hunt, or stand down?", "Does he hunt, or stand down?",
                                            "Do they hunt, or stand down?", "Does %1 hunt, or stand down?"};
inline constexpr Wording askPassage{"May the Knight pass?",
                                    {"Shall the Knight go by in peace?", "Is the road open, or shut?"}};
//: %1 is a herald, %2 the team that has no King.
inline constexpr Wording askProclaim{"There is no heir for %2. %1 must proclaim a King.",
                                     {"The crown of %2 has no heir! Good people, whom shall %1 proclaim?",
                                      "No heir remains to %2! Cry out your choice, and %1 shall proclaim it!"}};
//: %1 is the new King, %2 a square.
inline constexpr Wording askThrone{"%1 may take the throne on %2.",
                                   {"The throne on %2 awaits %1.", "%1 has a claim to the throne on %2."}};
inline constexpr PronounWording throneOrStay{"Does she go, or stay?", "Does he go, or stay?", "Do they go, or stay?",
                                             "Does %1 go, or stay?"};
//: %1 is a fighter who is coming back.
inline constexpr Wording askSquare{"The home square of %1 is taken.",
                                   {"%1 comes home, and finds another there.", "Another stands in the place of %1."}};
inline constexpr PronounWording whichSquare{"Which square does she choose?", "Which square does he choose?",
                                            "Which square do they choose?", "Which square does %1 choose?"};
inline constexpr Wording askPortal{"Lay the next portal.",
                                   {"Where shall the next portal open?", "Let another portal be laid."}};
inline constexpr Wording askFirstPortal{"Lay the first portal.",
                                        {"Where shall the first portal open?", "Let the portals be laid."}};
//: %1 is the piece attacked.
inline constexpr Wording askShield{"Will a pawn take the blow for %1?",
                                   {"Will no pawn stand between %1 and the blow?", "What pawn will die for %1?"}};

//: Asides, for the crowd.
inline constexpr Wording stakeFinal{"Whoever wins this combat wins the match."};
inline constexpr Wording stakeGambit{
    "Nobody dies in the Gambit. The winning team chooses its end, and who moves first."};
inline constexpr Wording stakeRogue{"No privilege holds in a Rogue's fight: the loser is slain."};
inline constexpr Wording stakePassage{"The loser of a fight for passage is slain, whatever the rank."};
inline constexpr Wording stakeOneCaptive{
    "A captive lies in that Rook's keep. If the Rook falls, the winner may spare both or kill both."};
//: %1 is a number, 2 or more.
inline constexpr Wording stakeCaptives{
    "That Rook has %1 captives in its keep. If it falls, their fate is in the winner's hands."};
//: %1 is the heir.
inline constexpr Wording stakeKingWithHeir{"A King is in danger. As things stand, the crown would pass to %1."};
inline constexpr Wording stakeKing{"A King is in danger, and has no heir."};
inline constexpr Wording stakeRelease{"If the Rook loses, it must set one of its prisoners free."};
inline constexpr Wording stakeQueen{"A beaten Queen is not slain, but captured."};
inline constexpr Wording stakePrison{"A Rook does not slay those it beats. It takes them prisoner."};
//: %1 is the fighter who stands on the throne.
inline constexpr Wording stakeThrone{"%1 stands on the throne, and would have to be fought for it."};
inline constexpr Wording repetition{"The same position has come up three times. The marshal may declare a draw."};
inline constexpr Wording fiftyMoves{
    "Fifty moves have passed with no capture and no pawn's move. The marshal may declare a draw."};
inline constexpr Wording insufficientMaterial{"Neither team has enough left to mate. The marshal may declare a draw."};

//: The clock's warnings.
inline constexpr Wording thirtySeconds{"Thirty seconds!", {"Thirty seconds remain!"}};
inline constexpr Wording tenSeconds{"Ten seconds!", {"Ten seconds remain!"}};
inline constexpr Wording timeIsUp{"Time!", {"Time! The sands have run out!"}};

}  // namespace layon::herald::phrase
