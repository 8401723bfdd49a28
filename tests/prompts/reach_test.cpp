#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

#include "core/catalog/catalog.h"
#include "core/prompts/step_label.h"
#include "core/record/record.h"
#include "tests/prompts/answers.h"
#include "tests/prompts/tapper.h"
#include "tests/support/catch.h"

namespace layon::test {
namespace {

using namespace prompts;

std::string keyOf(const Draft& draft) {
    std::string key = std::to_string(static_cast<int>(draft.aim)) + spell(draft.team);
    for (const auto& square : {draft.selected, draft.target}) key += square ? spell(*square) : "-";
    return key + (draft.opening ? spell(Action{*draft.opening}) : "");
}

// Everything that some run of taps can record, by its first action's line.
std::map<std::string, Recording> reachable(const Match& match) {
    std::map<std::string, Recording> recordings;
    std::set<std::string> seen{keyOf({})};
    std::vector<Draft> waiting{{}};
    const auto note = [&](const Response& response) {
        if (const auto* recording = std::get_if<Recording>(&response))
            recordings.emplace(spell(recording->actions.front()), *recording);
        if (const auto* draft = std::get_if<Draft>(&response); draft && seen.insert(keyOf(*draft)).second)
            waiting.push_back(*draft);
    };
    while (!waiting.empty()) {
        const Question question = ask(match, waiting.back());
        waiting.pop_back();
        for (const auto& [square, response] : question.squares) note(response);
        for (const Answer* answer : answersOf(question)) note(answer->response);
    }
    return recordings;
}

// Ransoms and challenges are in the Marshal menu, and of a Knight's two empty routes either will do.
bool needsNoTap(const Match& match, const Action& action, const std::map<std::string, Recording>& recordings) {
    if (std::holds_alternative<action::Ransom>(action) || std::holds_alternative<action::Challenge>(action))
        return true;
    const auto* move = std::get_if<action::Move>(&action);
    if (!move || !move->via || match.preview(action)->after.prompt() == Prompt::Passage) return false;
    const std::string anyRoute = "move " + spell(move->from) + ' ' + spell(move->to);
    const auto twin = recordings.lower_bound(anyRoute);
    return twin != recordings.end() && twin->first.starts_with(anyRoute);
}

std::map<std::string, Recording> checkReach(const Match& match) {
    std::map<std::string, Recording> recordings = reachable(match);
    std::set<std::string> listed;
    for (const Action& action : match.listedActions()) {
        listed.insert(spell(action));
        if (!recordings.contains(spell(action)) && !needsNoTap(match, action, recordings))
            FAIL("No taps reach " << spell(action) << " after\n" << record::write(match, record::Audience::Marshal));
    }
    for (const auto& [line, recording] : recordings)
        if (!listed.contains(line) && !line.starts_with("end draw")) FAIL(line << " is offered but not listed");

    const Question question = ask(match, {});
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Response response = tapSquare(match, question, Square::atIndex(index));
        if (const auto* refusal = std::get_if<Refusal>(&response)) CHECK_FALSE(say(refusal->why).empty());
    }
    return recordings;
}

}  // namespace

TEST_CASE("In a random match of any game, taps reach every listed action and no other", "[prompts]") {
    for (const GameInfo& game : games()) {
        std::mt19937 random{7};
        Tapper marshal{"game " + std::string{game.name}};
        const int taps = game.has.combats ? 250 : 24;
        for (int tap = 0; tap < taps && marshal.match().prompt() != Prompt::Over; ++tap) {
            const auto recordings = checkReach(marshal.match());
            REQUIRE_FALSE(recordings.empty());
            marshal.follow(std::next(recordings.begin(), static_cast<long>(random() % recordings.size()))->second);
        }
    }
}

TEST_CASE("Taps reach every listed action in the worked cases, and every step has a label", "[prompts]") {
    std::set<Prompt> met;
    for (const auto& file : std::filesystem::recursive_directory_iterator{"cases"}) {
        if (file.path().extension() != ".layon") continue;
        INFO(file.path().string());
        std::ostringstream text;
        text << std::ifstream{file.path()}.rdbuf();

        std::set<Prompt> metHere;
        const auto replayed = record::replay(text.str(), [&](const Match& match) {
            CHECK_FALSE(stepLabel(match, match.actionCount()).empty());
            const bool isNew = metHere.insert(match.prompt()).second;
            if (isNew || match.prompt() != Prompt::Move) checkReach(match);
        });
        if (replayed) met.merge(metHere);
    }
    for (const Prompt prompt : {Prompt::Release, Prompt::Mercy, Prompt::Rogue, Prompt::Proclaim, Prompt::Square})
        CHECK(met.contains(prompt));
}

}  // namespace layon::test
