#include <algorithm>

#include "core/marshal/questions.h"
#include "core/review/figures.h"

// The ways to stop a match early: 11.4, 12.4 and 12.5.
namespace layon::marshal {
namespace {

Result<Page> askWhyEnded(const Scene& scene, std::optional<Team> winner) {
    Page page =
        scene.page(Phrase{"Why does it end?"}, Phrase{"One tap ends the match. Undo takes that back."}, Rule{"11.4"});
    page.subject =
        winner ? scene.teamTile(*winner, Phrase{"Wins the match"}) : scene.tile({}, Phrase{"A draw"}, {}, "flag", {});
    return askWords(scene, std::move(page),
                    {winner ? Phrase{"Concession"} : Phrase{"By agreement"}, Phrase{"Out of time"}, Phrase{"Weather"},
                     Phrase{"Failing light"}, Phrase{"Safety"}, Phrase{"Marshal’s ruling"}},
                    [winner](const std::string& why) { return action::End{winner, why}; });
}

// `reason` takes the higher count, then the lower.
Tile decisionTile(const Scene& scene, const char* id, const Phrase& label, Phrase reason, ByTeam<std::int64_t> counts) {
    const auto [fewer, more] = std::ranges::minmax(counts.values);
    const std::optional<Team> winner =
        fewer == more ? std::nullopt : std::optional{counts[Team::White] == more ? Team::White : Team::Black};
    reason.values = {spell(more), spell(fewer)};
    const Phrase verdict = winner ? Phrase{"%1 wins, %2 to %3", {scene.teamName(*winner), spell(more), spell(fewer)}}
                                  : Phrase{"A draw, at %1 each", {spell(more)}};
    return scene.tile(id, label, verdict, "flag", scene.offer(action::End{winner, scene.say(reason)}));
}

Section decisionsOf(const Scene& scene) {
    const ByTeam<review::Tally> tallies = review::figuresOf(scene.match).teams;
    Section decisions = scene.section(Phrase{"Or end it now, by a decision"}, Section::Size::Large);
    decisions.tiles = {
        decisionTile(scene, "on-standing", Phrase{"On pieces standing"}, Phrase{"On pieces standing, %1 to %2"},
                     {{scene.view.teams[Team::White].standing, scene.view.teams[Team::Black].standing}}),
        decisionTile(scene, "on-combats", Phrase{"On combats won"}, Phrase{"On combats won, %1 to %2"},
                     {{tallies[Team::White].combatsWon(), tallies[Team::Black].combatsWon()}})};
    return decisions;
}

}  // namespace

Result<Page> askEnd(const Scene& scene) {
    if (const Checked open = scene.allows(action::End{{}, anyReason}); !open) return refusalOf(open);
    Section results;
    for (const Team team : bothTeams)
        results.tiles.push_back(scene.teamTile(team, Phrase{"%1 standing", {spell(scene.view.teams[team].standing)}},
                                               next(askWhyEnded, std::optional{team})));
    results.tiles.push_back(scene.tile("draw", Phrase{"A draw"}, {}, "flag", next(askWhyEnded, std::optional<Team>{})));

    Page page = scene.page(Phrase{"Who wins?"}, Phrase{"The reason is asked next."}, Rule{"11.4"});
    page.sections = {results};
    if (scene.match.game().has.combats) page.sections.push_back(decisionsOf(scene));
    return page;
}

Result<Page> askFinalCombat(const Scene& scene) {
    return askWords(
        scene,
        scene.page(Phrase{"Why go to the final combat?"},
                   Phrase{"One tap clears the field for the Kings. The winner wins the match."}, Rule{"12.4"}),
        {Phrase{"Out of time"}, Phrase{"The leaders agree"}, Phrase{"Weather"}, Phrase{"Failing light"},
         Phrase{"The fighters are spent"}, Phrase{"Marshal’s ruling"}},
        [](const std::string& why) { return action::FinalCombat{why, true}; });
}

Result<Page> askAdjourn(const Scene& scene) {
    return askWords(scene,
                    scene.page(Phrase{"Why is it adjourned?"},
                               Phrase{"Every clock stops. The match waits, saved, until CONTINUE."}, Rule{"12.5"}),
                    {Phrase{"Out of time"}, Phrase{"The field is needed"}, Phrase{"Weather"}, Phrase{"Failing light"},
                     Phrase{"A break for court or a meal"}, Phrase{"Marshal’s ruling"}},
                    [](const std::string& why) { return action::Adjourn{why}; });
}

}  // namespace layon::marshal
