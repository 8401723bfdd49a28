#include "app/gui/setup/pairing_setup.h"

#include <algorithm>

#include "app/gui/setup/setup_memory.h"
#include "app/gui/setup/unready.h"
#include "app/gui/shell/safety.h"
#include "core/catalog/catalog.h"
#include "core/lineup/plans.h"
#include "core/match/pairing_tag.h"
#include "core/text/text.h"
#include "core/tournament/seats.h"
#include "db/lists.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

// Nobody is borrowed from another team, or from among those of none: they may be wanted on another field.
Setup filledFromOwnTeams(db::Archive& archive, const Setup& setup, std::vector<db::Overrule>& passedOver) {
    const Hindrances hindrances = hindrancesIn(archive, setup);
    std::vector<Member> ready;
    Wishes wishes;
    for (const auto& [member, signUp, papers] :
         db::listsOf(archive, setup.occasion->id).value_or(db::Lists{}).entrants) {
        const std::string& name = member.person.name;
        if (member.team.empty() || std::ranges::count(setup.teams.values, member.team, &TeamSetup::name) == 0) continue;
        wishes[name] = signUp.wantedPiece;
        if (!hindrances.contains(nameKey(name)))
            ready.push_back(member);
        else if (std::ranges::count(passedOver, name, &db::Overrule::name) == 0)
            passedOver.push_back({{}, name, hindrances.at(nameKey(name))});
    }
    std::mt19937 lot{std::random_device{}()};
    return filledFromRoster(setup, startingPosition(**gameNamed(setup.game), setup)->board, ready, lot, wishes);
}

}  // namespace

db::Attempt<PairingDraft> draftOfPairing(const ArchiveDoor& door, const std::string& tournamentId, std::size_t pairing,
                                         bool isToStart) {
    return db::setupOfPairing(door.read(), tournamentId, pairing).map([&](Setup setup) {
        setup.style = houseSetup(door, setup.game).style;
        if (!isToStart || !(*gameNamed(setup.game))->has.combats) return PairingDraft{setup};
        std::vector<db::Overrule> unready = unreadyIn(door.read(), setup);
        setup = filledFromOwnTeams(door.read(), without(setup, unready), unready);
        return PairingDraft{setup, passedOverInWords(unready)};
    });
}

db::Attempt<Setup> readyToStart(db::Archive& archive, const Setup& setup) {
    const std::optional<PairingTag> tag = pairingOf(setup);
    if (!tag) return setup;
    return db::loadTournament(archive, tag->tournamentId).and_then([&](const db::StoredTournament& stored) {
        Setup atItsEvent = setup;
        atItsEvent.occasion = stored.occasion;
        return retagged(atItsEvent, stored.tournament.plan, stateOf(stored.tournament)).map_error(db::failureFor);
    });
}

}  // namespace layon::gui
