#pragma once

#include "core/herald/phrases/wording.h"

// Names, roles and headings.
namespace layon::herald::phrase {

//: The kinds of piece.
inline constexpr std::array<std::string_view, 7> kinds{"King", "Queen", "Rook", "Bishop", "Knight", "Pawn", "Triangle"};
//: Teams that have no name.
inline constexpr std::array<std::string_view, 2> teams{"White", "Black"};
//: The pairs of portals.
inline constexpr std::array<std::string_view, 3> portalPairs{"red", "green", "blue"};
//: Pieces of the usual array, by the file that they start on.
inline constexpr std::array<std::string_view, 8> backRank{"Queen's Rook",  "Queen's Knight", "Queen's Bishop",
                                                          "Queen",         "King",           "King's Bishop",
                                                          "King's Knight", "King's Rook"};
//: %1 is the letter of the file that it started on.
inline constexpr std::string_view pawnOfFile = "%1-pawn";

//: %1 is a team with a name of one word, %2 a piece such as Queen's Bishop.
inline constexpr std::string_view teamsPiece = "the %1 %2";
//: %1 is a team with a longer name, %2 a piece such as Queen's Bishop.
inline constexpr std::string_view pieceOfTeam = "the %2 of %1";
//: %1 is a piece such as "the Marsh Rook", %2 the square that it started on.
inline constexpr std::string_view pieceFromHome = "%1 from %2";
//: %1 is a title, %2 a name.
inline constexpr std::string_view titled = "%1 %2";

//: Someone who has no name. %1 is the team.
inline constexpr Wording leaderOf{"the leader of %1"};
inline constexpr Wording heraldOf{"the herald of %1"};
inline constexpr Wording bardOf{"the bard of %1"};
//: Labels on a person's card.
inline constexpr std::string_view leader = "Leader";
inline constexpr std::string_view herald = "Herald";
inline constexpr std::string_view bard = "Bard";

//: Lists of names. %1 is the list so far, %2 the next name.
inline constexpr Wording listMore{"%1, %2"};
inline constexpr Wording listLast{"%1 and %2"};

//: Headings above a call. %1 is a number.
inline constexpr std::string_view turnHeading = "Turn %1";
//: %1 is "Turn 15", %2 what is going on.
inline constexpr std::string_view turnAndSubject = "%1 · %2";
//: Headings above a call.
inline constexpr std::string_view beforePlayHeading = "Before the first move";
inline constexpr std::string_view gambitHeading = "The Gambit";
inline constexpr std::string_view passageHeading = "Combat for passage";
inline constexpr std::string_view rogueHeading = "A Rogue's hunt";
inline constexpr std::string_view finalHeading = "The final combat";
inline constexpr std::string_view successionHeading = "The succession";
inline constexpr std::string_view overHeading = "The match is over";
//: %1 is a square.
inline constexpr std::string_view positionHeading = "Combat for %1";
//: Labels on the clock: whose time it is, and what for.
inline constexpr std::string_view bystanders = "Bystanders";
inline constexpr std::string_view everyone = "Everyone";
inline constexpr std::string_view toMove = "To move";
inline constexpr std::string_view toClear = "Clear the field";
inline constexpr std::string_view toReturn = "Back to your squares";
inline constexpr std::string_view onHold = "Hold";
//: The chronicle's heading. %1 and %2 are the teams.
inline constexpr std::string_view teamAgainstTeam = "%1 against %2";

}  // namespace layon::herald::phrase
