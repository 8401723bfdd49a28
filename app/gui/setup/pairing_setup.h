#pragma once

#include <QString>

#include "app/gui/shell/archive_door.h"
#include "core/match/setup.h"
#include "db/failure.h"

// The set-up of a tournament's pairing.
namespace layon::gui {

struct PairingDraft {
    Setup setup;
    QString passedOver;
};

// One that is to be started now loses those who are not ready, and its open places are filled from its teams' people.
db::Attempt<PairingDraft> draftOfPairing(const ArchiveDoor& door, const std::string& tournamentId, std::size_t pairing,
                                         bool isToStart);

// A pairing is refused if it has been given other teams or another game. Any other set-up is left as it is.
db::Attempt<Setup> readyToStart(db::Archive& archive, const Setup& setup);

}  // namespace layon::gui
