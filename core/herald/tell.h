#pragma once

#include "core/herald/telling.h"

// What each event adds to a call. A new event does not compile until it has its words.
namespace layon::herald {

// tell_play.cpp
void tell(Telling& telling, const event::TurnBegan& event);
void tell(Telling& telling, const event::Moved& event);
void tell(Telling& telling, const event::Castled& event);
void tell(Telling& telling, const event::Passed& event);
void tell(Telling& telling, const event::Promoted& event);
void tell(Telling& telling, const event::Killed& event);
void tell(Telling& telling, const event::Ended& event);

// tell_combat.cpp
void tell(Telling& telling, const event::GambitNamed& event);
void tell(Telling& telling, const event::Opened& event);
void tell(Telling& telling, const event::CombatBegan& event);
void tell(Telling& telling, const event::Cleared& event);
void tell(Telling& telling, const event::AllCleared& event);
void tell(Telling& telling, const event::Stayed& event);
void tell(Telling& telling, const event::LaidOn& event);
void tell(Telling& telling, const event::RoundFought& event);
void tell(Telling& telling, const event::CombatDecided& event);
void tell(Telling& telling, const event::SquareWon& event);
void tell(Telling& telling, const event::Imprisoned& event);
void tell(Telling& telling, const event::Spared& event);
void tell(Telling& telling, const event::Freed& event);
void tell(Telling& telling, const event::Returned& event);
void tell(Telling& telling, const event::Resumed& event);
void tell(Telling& telling, const event::Interfered& event);
void tell(Telling& telling, const event::Survived& event);
void tell(Telling& telling, const event::WentRogue& event);
void tell(Telling& telling, const event::StoodDown& event);
void tell(Telling& telling, const event::PassageAsked& event);
void tell(Telling& telling, const event::PassageAnswered& event);
void tell(Telling& telling, const event::RouteAbandoned& event);

// tell_royalty.cpp
void tell(Telling& telling, const event::QueenCaptured& event);
void tell(Telling& telling, const event::RansomNoted& event);
void tell(Telling& telling, const event::Challenged& event);
void tell(Telling& telling, const event::SuccessorNamed& event);
void tell(Telling& telling, const event::Crowned& event);
void tell(Telling& telling, const event::Enthroned& event);
void tell(Telling& telling, const event::ThroneDeclined& event);

// tell_table.cpp
void tell(Telling& telling, const event::Checked& event);
void tell(Telling& telling, const event::PortalLaid& event);
void tell(Telling& telling, const event::Transported& event);
void tell(Telling& telling, const event::PortalsClosed& event);
void tell(Telling& telling, const event::Called& event);
void tell(Telling& telling, const event::Converted& event);
void tell(Telling& telling, const event::ChangedBack& event);
void tell(Telling& telling, const event::Attacked& event);
void tell(Telling& telling, const event::Wounded& event);
void tell(Telling& telling, const event::Shielded& event);
void tell(Telling& telling, const event::Swapped& event);

// tell_marshal.cpp
void tell(Telling& telling, const event::Substituted& event);
void tell(Telling& telling, const event::Assigned& event);
void tell(Telling& telling, const event::Recast& event);
void tell(Telling& telling, const event::Placed& event);
void tell(Telling& telling, const event::Held& event);
void tell(Telling& telling, const event::Continued& event);
void tell(Telling& telling, const event::Noted& event);
void tell(Telling& telling, const event::OptionChanged& event);
void tell(Telling& telling, const event::ClockExtended& event);
void tell(Telling& telling, const event::ClockRestarted& event);
void tell(Telling& telling, const event::ClockStopped& event);
void tell(Telling& telling, const event::FinalCombatCalled& event);
void tell(Telling& telling, const event::Adjourned& event);

// tell_corrections.cpp
void tell(Telling& telling, const event::Undone& event);
void tell(Telling& telling, const event::Corrected& event);

// A whole tap of Undo, as the difference between how things stood before it and how they stand now.
void tellUndoing(Telling& telling, const Moment& before);

// Who fights whom, and the rounds needed.
void tellChallenge(Telling& telling, const event::CombatBegan& combat);

}  // namespace layon::herald
