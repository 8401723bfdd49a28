#pragma once

#include <QString>
#include <vector>

#include "core/lineup/readiness.h"
#include "db/incidents.h"

// Those in a line-up who are not ready, or have withdrawn.
namespace layon::gui {

// Each with no time yet.
std::vector<db::Overrule> unreadyIn(db::Archive& archive, const Setup& setup);

// Those whom that match's incidents put out. A match at an event has them on its lists instead.
std::vector<db::Overrule> putOutOf(db::Archive& archive, const Setup& match);

Setup without(Setup setup, const std::vector<db::Overrule>& people);

// "Passed over: Eirik (Not checked: Authorisation), …". Empty for nobody.
QString passedOverInWords(const std::vector<db::Overrule>& people);

// With a side that has a team and no fighters lined up as that team last was at this event, but for the unready.
Setup withLastLineup(db::Archive& archive, Setup setup, Team side);

}  // namespace layon::gui
