#pragma once

#include <optional>
#include <string>

#include "core/match/setup.h"

namespace layon {

// Which pairing of which tournament a match is played for. It is a tag, which every release reads and keeps.
struct PairingTag {
    std::string tournamentId;
    std::size_t pairing = 0;    // From 0, and so are
    ByTeam<std::size_t> seeds;  // the entrants.
};

std::optional<PairingTag> pairingOf(const Setup& setup);
void setPairing(Setup& setup, const PairingTag& tag);
void dropPairing(Setup& setup);

}  // namespace layon
