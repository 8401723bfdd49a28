#include <ranges>

#include "core/marshal/questions.h"
#include "core/match/waiting.h"

// Section 8. The team is always the Queen's.
namespace layon::marshal {
namespace {

const PieceView* capturedQueen(const Scene& scene, Team team) {
    for (const PieceView& piece : scene.view.pieces)
        if (piece.team == team && piece.status == Status::Captured) return &piece;
    return nullptr;
}

// What was said of the offer that stands, if one does.
std::string standingOffer(const Scene& scene, Team team) {
    if (!scene.view.teams[team].ransomOffered) return {};
    for (const Step& step : scene.match.steps() | std::views::reverse) {
        const auto* ransom = std::get_if<action::Ransom>(&step.entry.action);
        if (ransom && step.stands() && ransom->team == team) return ransom->remark;
    }
    return {};
}

// A ransom can be paid whenever anything of this section is open.
Result<Page> queenPage(const Scene& scene, Team team, const Phrase& title, const Phrase& hint, Rule rule) {
    if (const Checked open = scene.allows(action::Ransom{team, RansomStep::Paid}); !open) return refusalOf(open);
    const Count count = *scene.view.teams[team].ransoms;
    Page page = scene.page(title, hint, rule);
    page.subject = scene.pieceTile(*capturedQueen(scene, team));
    page.subject.detail =
        scene.say(Phrase{"Ransoms and challenges used: %1 of %2", {spell(count.used), spell(count.limit)}});
    return page;
}

// A remark may be left out.
Result<Page> askRemark(const Scene& scene, Team team, const Phrase& title, Rule rule, const std::vector<Phrase>& stock,
                       const std::function<Action(const std::string&)>& actionFor) {
    return queenPage(scene, team, title, Phrase{"The herald may cry this, and it goes in the public record."}, rule)
        .and_then([&](Page page) { return askWords(scene, std::move(page), stock, actionFor); })
        .map([&](Page page) {
            page.sections.back().tiles.push_back(
                scene.tile("no-remark", Phrase{"Leave it unsaid"}, {}, "skip", page.withText("")));
            return page;
        });
}

std::vector<Phrase> pledges() {
    return {Phrase{"A song"}, Phrase{"A poem of praise"}, Phrase{"A gift to charity"},
            Phrase{"A gift to the hosting group"}, Phrase{"A forfeit of dignity"}};
}

Result<Page> askRansomRemark(const Scene& scene, Team team, RansomStep step) {
    const auto ransom = [=](const std::string& remark) { return action::Ransom{team, step, remark}; };
    if (step == RansomStep::Offered)
        return askRemark(scene, team, Phrase{"What ransom is asked?"}, Rule{"8.2"}, pledges(), ransom);
    if (step == RansomStep::Withdrawn)
        return askRemark(
            scene, team, Phrase{"Why is the offer withdrawn?"}, Rule{"8.2"},
            {Phrase{"The bards could not agree"}, Phrase{"Made in bad faith"}, Phrase{"Not a lawful ransom"}}, ransom);

    Result<Page> page = askRemark(scene, team, Phrase{"What was pledged?"}, Rule{"8.2"}, pledges(), ransom);
    if (const std::string offered = standingOffer(scene, team); page && !offered.empty()) {
        Tile same = scene.tile("as-offered", Phrase{"As offered"}, {}, "check", page->withText(offered));
        same.detail = offered;
        std::vector<Tile>& tiles = page->sections.back().tiles;
        tiles.insert(tiles.begin(), std::move(same));
    }
    return page;
}

Result<Page> askWhetherLawful(const Scene& scene, Team team) {
    return queenPage(scene, team, Phrase{"Is it a lawful ransom?"}, Phrase{"The marshal must confirm both."},
                     Rule{"8.2"})
        .map([&](Page page) {
            const Section terms{
                .size = Section::Size::Wide,
                .tiles = {scene.tile("pieces", Phrase{"It adds no piece, and removes none."}, {}, "check", {}),
                          scene.tile("gain",
                                     Phrase{"It brings no money or other real-world gain to anyone but a charity or a "
                                            "non-profit body."},
                                     {}, "check", {})}};
            const Section answers{
                .tiles = {scene.tile("lawful", Phrase{"Yes, I confirm both…"}, {}, "check",
                                     next(askRansomRemark, team, RansomStep::Paid)),
                          scene.tile("unlawful", Phrase{"No"}, Phrase{"She stays captured. Nothing is recorded."},
                                     "close", instead(askRansomOf, team))}};
            page.sections = {terms, answers};
            return page;
        });
}

Result<Page> askContest(const Scene& scene, Team team, bool won) {
    return askRemark(scene, team, Phrase{"What was the contest?"}, Rule{"8.3"},
                     {Phrase{"Riddles"}, Phrase{"Song"}, Phrase{"Verse"}, Phrase{"Boasting"}, Phrase{"Dance"}},
                     [=](const std::string& remark) { return action::Challenge{team, won, remark}; });
}

}  // namespace

Result<Page> askRansomOf(const Scene& scene, Team team) {
    Result<Page> page = queenPage(scene, team, Phrase{"What have the bards done?"},
                                  Phrase{"Neither a ransom nor a challenge uses a turn."}, Rule{"8.1"});
    if (!page) return page;

    Section ransom = scene.section(Phrase{"A ransom"}, Section::Size::Large);
    ransom.tiles = {scene.tile("offered", Phrase{"Offered…"}, Phrase{"No challenge is open while the offer stands"},
                               "horn", scene.offer(next(askRansomRemark, team, RansomStep::Offered))),
                    scene.tile("withdrawn", Phrase{"Withdrawn…"}, Phrase{"The offer is void"}, "close",
                               scene.offer(next(askRansomRemark, team, RansomStep::Withdrawn))),
                    scene.tile("paid", Phrase{"Paid…"}, Phrase{"She comes back, and it counts"}, "unlock",
                               next(askWhetherLawful, team))};
    Section challenge = scene.section(Phrase{"A challenge by her bard, never a combat"}, Section::Size::Large);
    challenge.tiles = {scene.tile("won", Phrase{"Won…"}, Phrase{"She comes back, and it counts"}, "unlock",
                                  scene.offer(next(askContest, team, true))),
                       scene.tile("lost", Phrase{"Lost…"}, Phrase{"She stays captured, and it counts"}, "prison",
                                  scene.offer(next(askContest, team, false)))};
    page->sections = {ransom, challenge};
    if (scene.match.now().clock())
        page->sections.push_back({.size = Section::Size::Small, .tiles = {clockStopTile(scene)}});
    return page;
}

Result<Page> askRansom(const Scene& scene) {
    if (scene.view.prompt == Prompt::Over) return notNow(Prompt::Over, Rule{"11.4"});
    Section queens;
    for (const Team team : bothTeams)
        if (const PieceView* queen = capturedQueen(scene, team))
            queens.tiles.push_back(scene.pieceTile(*queen, scene.offer(next(askRansomOf, team))));
    if (queens.tiles.empty()) return refuse("No Queen is captured", Rule{"8.1"});
    if (queens.tiles.size() == 1) return askRansomOf(scene, queens.tiles.front().piece->team);
    if (queens.tiles.front().refusal() && queens.tiles.back().refusal())
        return Refused{*queens.tiles.front().refusal()};

    Page page = scene.page(Phrase{"Which Queen?"}, {}, Rule{"8.1"});
    page.sections = {queens};
    return page;
}

}  // namespace layon::marshal
