#pragma once

#include "core/herald/phrases/wording.h"

// Moves and results, in every game.
namespace layon::herald::phrase {

//: %1 is a fighter, %2 the square reached.
inline constexpr Wording moved{"%1 moves to %2.",
                               {"%1 strides to %2.", "%1 takes up station on %2.", "To %2 goes %1."}};
inline constexpr Wording rode{"%1 moves to %2.", {"%1 rides to %2.", "%1 spurs on to %2.", "To %2 rides %1."}};
//: %1 is the King, %2 the Rook, %3 the King's new square.
inline constexpr Wording castled{"%1 castles to %3 with %2.",
                                 {"%1 withdraws to %3, and %2 bars the gate.", "%1 castles to %3, with %2 on guard."}};
//: %1 is a team.
inline constexpr Wording passed{"No move for %1. The turn passes.",
                                {"The turn is lost to %1, and passes on.", "No order comes from %1. The turn passes."}};
//: %1 is a fighter, %2 a kind of piece.
inline constexpr Wording promoted{
    "%1 is promoted to %2!", {"%1 has crossed the whole field, and rises a %2!", "A pawn no longer! %1 is made a %2!"}};
inline constexpr PronounWording hasEarnedIt{"She has earned it.", "He has earned it.", "They have earned it.",
                                            "%1 has earned it."};
//: In a game with no combat. %1 is the piece taken, %2 the one that took it, %3 the square.
inline constexpr Wording takenBy{"%2 takes %1 on %3.",
                                 {"%2 strikes down %1 on %3.", "On %3, %1 falls to %2.", "%2 sweeps %1 from %3."}};
//: %1 is a piece.
inline constexpr Wording taken{"%1 is taken.", {"%1 is swept from the board.", "%1 is lost."}};

//: %1 is the winning team.
inline constexpr Wording victory{"Victory to %1!",
                                 {"The day is won! Victory to %1!", "Let all here know it: the field belongs to %1!"}};
inline constexpr Wording draw{
    "The match is a draw.",
    {"The honours are even. The match is drawn!", "Neither host prevails. The match is drawn!"}};
inline constexpr Wording doubleForfeit{"Both teams forfeit the match."};
//: %1 is the marshal's reason.
inline constexpr Wording endDeclared{
    "The marshal ends the match: %1",
    {"By the marshal's word the match is ended: %1", "The marshal lowers the staff: %1"}};
inline constexpr Wording endFinalCombat{"The final combat is over.",
                                        {"King has met King, and one alone stands.", "The last blow is struck."}};
inline constexpr Wording endNoHeir{
    "Nobody is left to crown.",
    {"The crown lies in the grass, and none is left to lift it.", "The royal line is ended."}};
inline constexpr Wording endLoneKing{
    "The last piece of a team has fallen.",
    {"A whole host has fallen, to the last fighter.", "Of one host, none is left standing."}};
inline constexpr Wording endKingFell{"The King has fallen.",
                                     {"The King is down, and the war is done.", "With the King falls the kingdom."}};
inline constexpr Wording endCheckmate{"Checkmate!",
                                      {"Checkmate! There is no escape!", "Checkmate! Every road is closed!"}};
inline constexpr Wording endStalemate{"Stalemate!", {"Stalemate! No move remains.", "Stalemate! None may stir."}};
inline constexpr Wording endTwoPasses{"Both teams have passed.",
                                      {"Both hosts have stayed their hands.", "Neither host will stir."}};
inline constexpr Wording endAllHome{"Every piece is home.",
                                    {"The last traveller is home!", "The whole company has come home!"}};
inline constexpr Wording endNeverLeft{"A piece never left its starting ranks.",
                                      {"One lingered too long at the gate.", "A laggard has cost a host the day."}};

}  // namespace layon::herald::phrase
