#include "core/drill/course.h"

#include <algorithm>

#include "core/board/geometry.h"
#include "core/engine/leader.h"
#include "core/record/record.h"

namespace layon::drill {
namespace {

// It comes to every prompt of the game, by the shortest way that was found from the usual array.
// clang-format off
constexpr std::array lesson{
    "gambit e2", "gambit d7", "round attacker", "opening white near",
    "move e2 e4", "move d7 d5", "move e4 d5", "layon", "round attacker", "resume",
    "move d8 d5", "layon", "hold", "continue", "round attacker", "undo", "round defender", "resume",
    "move g1 f3 via g2", "passage granted",
    "move a7 a5", "move d5 d6", "move a8 a6", "move d6 d7", "move a6 f6", "move d7 d8", "promote rook",
    "move f6 f3", "layon", "interfere g2", "strike attacker g2 survived", "rogue g2", "round attacker", "stand", "resume",
    "move h1 g1", "move f3 f2", "layon", "round attacker", "resume",
    "move d8 e8", "layon", "round attacker", "round attacker", "resume", "proclaim a2", "stay",
    "move f2 g2", "layon", "round defender", "release @g1", "resume", "square e2",
    "move e1 f2", "layon", "round attacker", "round attacker", "kill", "resume",
    "clear-for-final \"Out of time\"", "layon", "round defender", "round defender",
};
// clang-format on

// What no team chooses and no fight decides, and how often it happens when it can.
struct Surprises {
    const Match& match;
    engine::Dice& dice;
    Actions listed = match.listedActions();

    template <typename Wanted, typename Fits>
    std::optional<Action> perhaps(double chance, Fits fits) {
        Actions fitting;
        for (const Action& action : listed)
            if (const auto* wanted = std::get_if<Wanted>(&action); wanted && fits(*wanted)) fitting.push_back(action);
        return !fitting.empty() && dice.comesUp(chance) ? std::optional{dice.anyOf(fitting)} : std::nullopt;
    }

    template <typename Wanted>
    std::optional<Action> perhaps(double chance) {
        return perhaps<Wanted>(chance, [](const Wanted&) { return true; });
    }

    std::optional<Action> any() {
        const View view = match.view();
        const auto isNear = [&](const action::Interfere& each) {
            return view.at(each.bystander)->kind != Kind::King &&
                   distanceBetween(each.bystander, view[view.combat->fighters[Side::Defender]].square) == 1;
        };
        const auto isFresh = [&](const action::Strike& each) {
            return view.at(each.interferer)->mark == Mark::Interfering;
        };
        const auto isOwn = [&](const action::Successor& each) { return view.at(each.heir)->team == each.team; };
        for (const std::optional<Action>& surprise :
             {perhaps<action::Strike>(1, isFresh), perhaps<action::Rogue>(0.6),
              perhaps<action::Interfere>(0.12, isNear), perhaps<action::Successor>(0.2, isOwn),
              perhaps<action::ClearedAll>(view.prompt == Prompt::Clear ? 0.3 : 0), perhaps<action::Passage>(0.3),
              perhaps<action::Round>(0.08, [](const action::Round& each) { return !each.winner; }),
              perhaps<action::Ransom>(0.15, [](const action::Ransom& each) { return each.step == RansomStep::Paid; })})
            if (surprise) return surprise;
        return std::nullopt;
    }
};

Action nextInDrill(const Match& match, int course) {
    // Notes and holds are not counted, so that one called unasked changes nothing.
    const std::vector<Step>& steps = match.steps();
    const std::size_t latest = steps.back().undoable;
    engine::Dice dice{static_cast<std::uint64_t>(course), match.standingFrom(1).size()};
    const auto isHold = [](const Step& step) { return std::holds_alternative<action::Hold>(step.entry.action); };
    if (dice.comesUp(0.025) && std::ranges::none_of(std::span{steps}.subspan(latest), isHold)) return action::Hold{};
    if (std::optional<Action> surprise = Surprises{match, dice}.any()) return *surprise;
    const engine::Leader eager{.boldness = 0.85, .purpose = 0.6};
    return nextAction(*match.now().game, {{eager, eager}}, {}, dice);
}

}  // namespace

Setup setupOf(int course, Setup cast, const Translate& translate) {
    cast.id.clear();
    cast.started.clear();
    cast.practice = true;
    cast.title =
        say(course == firstLesson ? Phrase{"The first lesson"} : Phrase{"Drill %1", {spell(course)}}, translate);
    // Every third drill goes on past the first King, to practise succession.
    cast.options[spell(option::victory)] = course % 3 == 0 ? "lone-king" : "first-king";
    return cast;
}

Count lessonProgress(const Match& match) {
    std::size_t done = 0;
    for (const Step& step : std::span{match.steps()}.subspan(1))
        if (done < lesson.size() && step.entry.action.index() == record::readAction(lesson[done])->index()) ++done;
    return {static_cast<int>(done), static_cast<int>(lesson.size())};
}

std::optional<Action> nextOnField(const Match& match, int course) {
    if (match.prompt() == Prompt::Over) return std::nullopt;
    if (match.now().heldSince) return action::Continue{};
    if (course != firstLesson) return nextInDrill(match, course);
    const Count progress = lessonProgress(match);
    if (progress.used == progress.limit) return nextInDrill(match, course);
    const Action next = *record::readAction(lesson[static_cast<std::size_t>(progress.used)]);
    return match.preview(next) ? next : nextInDrill(match, course);  // A copy played on elsewhere may have left it.
}

Times timesOf(const Match& match) {
    Times times;
    std::vector<Millis> each;
    for (std::size_t step = 1; step <= match.actionCount(); ++step) {
        const Moment& before = match.steps()[step - 1].after;
        if (match.steps()[step].entry.joined || before.heldSince || before.prompt() == Prompt::Over) continue;
        each.push_back(match.steps()[step].entry.at - before.at);
        times.total += each.back();
        if (each.back() >= times.longest) std::tie(times.longest, times.slowestStep) = std::pair{each.back(), step};
    }
    std::ranges::sort(each);
    times.taps = static_cast<int>(each.size());
    times.usual = each.empty() ? Millis{} : each[each.size() / 2];
    return times;
}

}  // namespace layon::drill
