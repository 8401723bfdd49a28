#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/match/action.h"

// An event is what came of an action, with all that the herald needs to tell it.
namespace layon {

// A piece as it was just before the event. Its fighter is in the line-up of the same step.
using Who = Piece;

namespace event {

enum class Cause : std::uint8_t {
    Combat,
    Taken,          // Captured in a table game.
    NoMercy,        // 5.3, the Rook
    WithItsRook,    // 5.3, its prisoners
    CrossedLine,    // 6.1
    Struck,         // 6.2
    KingWentRogue,  // 6.5
    Removed,        // 11.2
};

// clang-format off
// Every game
struct TurnBegan { Team team; int number; };
struct Moved { Who piece; Square to; std::vector<Square> path; };  // The squares walked or landed on between.
struct Castled { Who king, rook; Square kingTo, rookTo; };
struct Passed { Team team; };
struct Promoted { Who pawn; Kind kind; };
struct Killed { Who piece; Cause cause; std::optional<Who> by; std::string reason; };
struct Ended { Outcome outcome; };

// Sections 2, 4 and 5
struct GambitNamed { Who pawn; };
struct Opened { Team gambitWinner, first; FieldEnd end; };
struct CombatBegan { CombatKind kind; BySide<Who> fighters; BySide<int> needs; std::optional<Square> square; };
struct Cleared { Who bystander; };
struct AllCleared {};
struct Stayed { Who bystander; };
struct LaidOn { BySide<Who> fighters; };
struct RoundFought { int number; std::optional<Side> winner; BySide<Who> fighters; BySide<int> wins, needs; };
struct CombatDecided { CombatKind kind; Side winner; BySide<Who> fighters; BySide<int> wins; bool forfeited; };
struct SquareWon { Who piece; Square square; };
struct Imprisoned { Who prisoner, rook; };
struct Spared { Who rook, by; };
struct Freed { Who prisoner, rook; };
struct Returned { Who piece; Square square; };  // A freed prisoner or a Queen, with no fight.
struct Resumed {};

// Sections 6 and 7
struct Interfered { Who bystander; };
struct Survived { Who interferer, striker; };
struct WentRogue { Who survivor; };
struct StoodDown { Who rogue; };
struct PassageAsked { Who knight, occupant; Square to; };
struct PassageAnswered { Who knight, occupant; PassageAnswer answer; std::string remark; };
struct RouteAbandoned { Who knight; };  // 7.4, for a Knight that is still on the board.

// Sections 8 and 9
struct QueenCaptured { Who queen, by; };
struct RansomNoted { Who queen; RansomStep step; std::string remark; };
struct Challenged { Who queen; bool won; std::string remark; };
struct SuccessorNamed { Who king, heir; };
struct Crowned { Who heir; Team team; Claim claim; };
struct Enthroned { Who king; Square throne; };  // With no fight.
struct ThroneDeclined { Who king; };

// The table games
struct Checked { Team team; };
struct PortalLaid { Square square; PortalPair pair; };
struct Transported { Who piece; Square to; PortalPair pair; int tally; };
struct PortalsClosed { PortalPair pair; };
struct Called { Who pawn; Square to; };
struct Converted { Who bishop, target; int turns; };
struct ChangedBack { Who convert; };
struct Attacked { Who attacker, target; int damage; };
struct Wounded { Who target; int health; };
struct Shielded { Who pawn, target; };
struct Swapped { Who bishop, newcomer; };

// Sections 11 and 12. A name is empty for an unnamed fighter or a vacant piece.
struct Substituted { Who piece; std::string name, before; std::optional<Who> enlistedFrom; };
struct Assigned { Who piece; std::string name, before; };
struct Recast { Who piece; std::string name; };
struct Placed { Who piece; Square to; std::string reason; };
struct Held {};
struct Continued {};
struct Noted { std::string text; bool isPrivate; };
struct Undone { std::size_t step; };
struct Corrected { std::vector<action::Change> changes; std::string reason; };
struct OptionChanged { std::string option, value; };
struct ClockExtended { std::chrono::seconds time; };
struct ClockRestarted {};
struct ClockStopped { bool stops; };
struct FinalCombatCalled { std::string reason; };
struct Adjourned { std::string reason; };
// clang-format on

}  // namespace event

using AnyEvent =
    std::variant<event::TurnBegan, event::Moved, event::Castled, event::Passed, event::Promoted, event::Killed,
                 event::Ended, event::GambitNamed, event::Opened, event::CombatBegan, event::Cleared, event::AllCleared,
                 event::Stayed, event::LaidOn, event::RoundFought, event::CombatDecided, event::SquareWon,
                 event::Imprisoned, event::Spared, event::Freed, event::Returned, event::Resumed, event::Interfered,
                 event::Survived, event::WentRogue, event::StoodDown, event::PassageAsked, event::PassageAnswered,
                 event::RouteAbandoned, event::QueenCaptured, event::RansomNoted, event::Challenged,
                 event::SuccessorNamed, event::Crowned, event::Enthroned, event::ThroneDeclined, event::Checked,
                 event::PortalLaid, event::Transported, event::PortalsClosed, event::Called, event::Converted,
                 event::ChangedBack, event::Attacked, event::Wounded, event::Shielded, event::Swapped,
                 event::Substituted, event::Assigned, event::Placed, event::Held, event::Continued, event::Noted,
                 event::Undone, event::Corrected, event::OptionChanged, event::ClockExtended, event::ClockRestarted,
                 event::FinalCombatCalled, event::Adjourned, event::ClockStopped, event::Recast>;
using Event = WideVariant<AnyEvent>;
using Events = std::vector<Event>;

}  // namespace layon
