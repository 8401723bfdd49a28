#include <set>

#include "core/catalog/catalog.h"
#include "core/drill/course.h"
#include "core/drill/cue.h"
#include "core/text/text.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;

namespace {

// Records each cue as it comes, a second apart.
Match drilled(int course, const std::function<void(const Match&, const drill::Cue&)>& seen) {
    Match match = *startMatch(drill::setupOf(course, {}));
    while (const std::optional<Action> next = drill::nextOnField(match, course)) {
        const drill::Cue cue = drill::cueFor(match, *next);
        INFO(spell(*next));
        REQUIRE_FALSE((cue.news.empty() || cue.tip.empty() || cue.why.empty() || cue.rule.empty()));
        REQUIRE(drill::checkTap(match, cue, {*next}));
        seen(match, cue);
        REQUIRE(match.play({*next, match.now().at + Millis{1000}}));
        REQUIRE(match.actionCount() < 2000);
    }
    return match;
}

}  // namespace

TEST_CASE("The first lesson passes through every prompt, a hold and an undo") {
    std::set<Prompt> prompts{Prompt::Portal, Prompt::Shield, Prompt::Over};
    std::set<std::string> lines;
    const Match match = drilled(drill::firstLesson, [&](const Match& now, const drill::Cue& cue) {
        prompts.insert(now.prompt());
        lines.insert(spell(cue.action));
    });
    CHECK(prompts.size() == spellings(Prompt{}).size());
    CHECK((lines.contains("hold") && lines.contains("undo")));
    CHECK(static_cast<int>(match.actionCount()) == drill::lessonProgress(match).limit);
    CHECK(match.setup().practice);
    CHECK(drill::timesOf(match).usual == Millis{1000});
}

TEST_CASE("Each drill is another match, which ends, and a hold that nobody asked for changes none") {
    std::set<std::string> records;
    std::set<std::size_t> kinds;
    for (int course = 1; course <= 12; ++course) {
        records.insert(record::write(drilled(course,
                                             [&](const Match& now, const drill::Cue& cue) {
                                                 kinds.insert(cue.action.index());
                                                 if (now.actionCount() != 20 || alwaysStands(cue.action)) return;
                                                 Match held = now;
                                                 REQUIRE(held.play({action::Hold{}, now.now().at}));
                                                 REQUIRE(held.play({*drill::nextOnField(held, course), now.now().at}));
                                                 CHECK(spell(*drill::nextOnField(held, course)) == spell(cue.action));
                                             }),
                                     record::Audience::Public));
    }
    CHECK(records.size() == 12);
    for (const Action& rare :
         Actions{action::Hold{}, action::Strike{}, action::Rogue{}, action::Successor{}, action::Ransom{}})
        CHECK(kinds.contains(rare.index()));
}

TEST_CASE("A wrong tap is explained with its rule") {
    const test::TestMatch match{"option gambit off\nfighter e2 \"Osric the Younger\""};
    const drill::Cue cue = drill::cueFor(*match, *record::readAction("move e2 e4"));
    CHECK(cue.news == "“Osric, to e4!” That is the Pawn on e2.");
    const Checked wrong = drill::checkTap(*match, cue, {*record::readAction("move e2 e3")});
    REQUIRE_FALSE(wrong);
    CHECK(wrong.error().rule == "3.1");
    CHECK(say(wrong.error().why).ends_with("Record the move that the leader declared. Tap e2, then e4"));
    CHECK(drill::checkTap(*match, cue, {action::Hold{}}));
}
