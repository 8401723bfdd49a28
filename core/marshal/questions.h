#pragma once

#include "core/marshal/scene.h"
#include "core/prompts/trays.h"

// The first question of each of the marshal's powers. It is refused while the power is closed.
namespace layon::marshal {

Result<Page> askMenu(const Scene& scene);

// The rulebook at a rule, or with none at its beginning, under the refusal that led there if one did.
Result<Page> showRule(const Scene& scene, const std::string& number, const Phrase& refusal);

// What a tap on a team's tray opens. Refused for a row that has no page.
Result<Page> showTrayRow(const Scene& scene, prompts::TrayTopic topic, Team team);

// What a tap on the head of a tray opens: the team's fighters by name.
Result<Page> showFighters(const Scene& scene, Team team);

// 11.1, 11.3
Result<Page> askSubstitute(const Scene& scene, std::optional<Team> team);
Result<Page> askAssign(const Scene& scene);
Result<Page> askWhoPlays(const Scene& scene, Home piece);
Result<Page> askWhoTakesOver(const Scene& scene, Home piece, const Incident& incident);

// Section 8. The team is the Queen's.
Result<Page> askRansom(const Scene& scene);
Result<Page> askRansomOf(const Scene& scene, Team team);

// 11.2
Result<Page> askPlace(const Scene& scene);
Result<Page> askRemove(const Scene& scene);
std::string verdictOnRemoving(const Scene& scene, const PieceView& piece);  // What else it would do, if anything.

// 11.4
Result<Page> askIncident(const Scene& scene, std::optional<Home> piece);
Result<Page> askNote(const Scene& scene);
Result<Page> askEnd(const Scene& scene);
Result<Page> askRewind(const Scene& scene);

// Section 12
Result<Page> askPlayStands(const Scene& scene);
Result<Page> askFromPaper(const Scene& scene);
Result<Page> askAmend(const Scene& scene);
Result<Page> askWhoReallyPlayed(const Scene& scene);
Result<Page> askOptions(const Scene& scene);
Result<Page> askClock(const Scene& scene);
Tile clockStopTile(const Scene& scene);  // 8.6
Result<Page> askFinalCombat(const Scene& scene);
Result<Page> askAdjourn(const Scene& scene);

}  // namespace layon::marshal
