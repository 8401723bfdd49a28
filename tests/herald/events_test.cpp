#include <set>

#include "core/herald/chronicle.h"
#include "core/herald/question.h"
#include "core/herald/tell.h"
#include "core/text/text.h"
#include "tests/herald/words.h"
#include "tests/support/random_player.h"

namespace layon::test {
namespace {

using herald::written;

Events oneOfEachKind(const Board& board) {
    using namespace event;
    const Who pawn = board[home("e2")];
    const Who rook = board[home("a8")];
    const Who king = board[home("e1")];
    const Square to = square("e4");
    const BySide<Who> fighters{{pawn, rook}};
    const BySide<int> needs{{2, 2}};
    Events events{TurnBegan{Team::White, 1},
                  Moved{pawn, to},
                  Castled{king, rook, to, to},
                  Passed{},
                  Promoted{pawn, Kind::Rook},
                  GambitNamed{pawn},
                  Opened{},
                  Cleared{pawn},
                  AllCleared{},
                  Stayed{pawn},
                  LaidOn{fighters},
                  RoundFought{1, Side::Attacker, fighters, {{1, 0}}, needs},
                  RoundFought{1, std::nullopt, fighters, {}, needs},
                  CombatDecided{CombatKind::Position, Side::Attacker, fighters},
                  CombatDecided{CombatKind::Gambit, Side::Defender, fighters},
                  CombatDecided{CombatKind::Position, Side::Attacker, fighters, {}, true},
                  SquareWon{pawn, to},
                  Imprisoned{pawn, rook},
                  Spared{rook, pawn},
                  Freed{pawn, rook},
                  Returned{pawn, to},
                  Resumed{},
                  Interfered{pawn},
                  Survived{pawn, rook},
                  WentRogue{pawn},
                  StoodDown{pawn},
                  PassageAsked{pawn, rook, to},
                  RouteAbandoned{pawn},
                  QueenCaptured{pawn, rook},
                  Challenged{pawn, true},
                  Challenged{pawn, false},
                  SuccessorNamed{king, pawn},
                  Enthroned{king, to},
                  ThroneDeclined{king},
                  event::Checked{},
                  PortalLaid{to},
                  Transported{pawn, to},
                  PortalsClosed{},
                  Called{pawn, to},
                  Converted{rook, pawn, 3},
                  ChangedBack{pawn},
                  Attacked{rook, pawn, 1},
                  Wounded{rook, 4},
                  Shielded{pawn, king},
                  Swapped{rook, pawn},
                  Substituted{pawn, "Bran", ""},
                  Substituted{pawn, "", "", rook},
                  Assigned{pawn, "Bran"},
                  Placed{pawn, to, "why"},
                  Held{},
                  Continued{},
                  Noted{"Water is at the gate", false},
                  Undone{1},
                  Corrected{{action::SetTurn{}}, "why"},
                  OptionChanged{"move-seconds", "60"},
                  ClockExtended{std::chrono::seconds{30}},
                  ClockRestarted{},
                  ClockStopped{true},
                  ClockStopped{false},
                  Recast{pawn, "Bran"},
                  FinalCombatCalled{"why"},
                  Adjourned{"why"}};

    const auto forEach = [&]<typename Enum>(Enum last, auto make) {
        for (int value = 0; value <= static_cast<int>(last); ++value)
            events.emplace_back(make(static_cast<Enum>(value)));
    };
    forEach(Cause::Removed, [&](Cause cause) { return Killed{pawn, cause, rook}; });
    forEach(Ending::KingKilled, [&](Ending ending) { return Ended{{Team::White, ending, "why"}}; });
    forEach(CombatKind::Final, [&](CombatKind kind) { return CombatBegan{kind, fighters, needs, to}; });
    forEach(PassageAnswer::Barred, [&](PassageAnswer answer) { return PassageAnswered{pawn, rook, answer}; });
    forEach(RansomStep::Paid, [&](RansomStep step) { return RansomNoted{pawn, step}; });
    forEach(Claim::Proclaimed, [&](Claim claim) { return Crowned{pawn, Team::Black, claim}; });
    return events;
}

herald::Text wordsFor(const Match& match, std::size_t step, const Event& event, const herald::Voice& voice) {
    herald::Telling telling{match, step, voice};
    std::visit([&](const auto& each) { tell(telling, each); }, event);
    for (const herald::Text& direction : telling.directions) checkSentences(direction);
    herald::Text text;
    for (const herald::Line& line : telling.lines) append(text, line.text);
    if (telling.question) append(text, telling.question->text);
    return text;
}

void checkCall(const herald::Call& call) {
    checkSentences(call.cry);
    checkSentences(call.brief);
    if (!call.aside.empty()) checkSentences(call.aside);
    for (const herald::Text& direction : call.directions) checkSentences(direction);
    for (const herald::Named& person : call.people) CHECK_FALSE(person.name.empty());
    CHECK_FALSE(call.heading.empty());
}

}  // namespace

TEST_CASE("Every kind of event has a plain sentence, and ceremonial ones that vary", "[herald]") {
    const TestMatch match{"note \"1\"\nnote \"2\"\nnote \"3\""};
    std::set<std::size_t> kinds;
    for (const Event& event : oneOfEachKind(match->now().game->board())) {
        INFO("Event " << event.index());
        kinds.insert(event.index());
        std::set<std::string> plainForms;
        std::set<std::string> ceremonialForms;
        for (std::size_t step = 1; step <= 3; ++step) {
            for (const herald::Voice* voice : {&plain, &ceremonial}) {
                const herald::Text text = wordsFor(*match, step, event, *voice);
                checkSentences(text);
                (voice == &plain ? plainForms : ceremonialForms).insert(written(text));
            }
        }
        CHECK(plainForms.size() == 1);
        CHECK(ceremonialForms.size() > 1);
        CHECK_FALSE(ceremonialForms.contains(*plainForms.begin()));
    }
    CHECK(kinds.size() == std::variant_size_v<AnyEvent>);
}

TEST_CASE("Every prompt has its question in both styles", "[herald]") {
    const std::string queensHomeTaken = R"(option gambit off
        position 4k3/8/8/8/3p4/8/8/3QK3 w
        move d1 d4
        layon
        round defender
        resume
        pass
        move e1 d1
        ransom white paid)";
    const std::vector<std::string> records{contentOf("herald/harvest.layon"), queensHomeTaken,
                                           "game transport\nportal c3",
                                           "game rpg\nposition 4k3/8/8/2pn4/8/8/8/3QK3 w\nmove d1 d5"};
    std::set<Prompt> prompts;
    for (const std::string& record : records) {
        const TestMatch match{record};
        for (std::size_t step = 0; step <= match->actionCount(); ++step) {
            const View view = match->steps()[step].after.view();
            prompts.insert(view.prompt);
            for (const herald::Voice& voice : {plain, ceremonial}) {
                herald::Telling telling{*match, step, voice};
                askQuestion(telling, view, {});
                checkSentences(view.prompt == Prompt::Over ? telling.lines.back().text : telling.question.value().text);
            }
        }
    }
    CHECK(prompts.size() == spellings(Prompt{}).size());
}

TEST_CASE("During a hold, no call bids play go on, whatever is recorded", "[herald][11.4]") {
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        RandomPlayer player{seed};
        Match match = *startMatch(player.setupFor(games().front()));
        REQUIRE(match.play({action::Hold{}}));
        player.playOn(match, 300);
        for (std::size_t step = 1; step <= match.actionCount(); ++step) {
            for (const herald::Voice& voice : {plain, ceremonial}) {
                const herald::Call call = callAt(match, step, voice);
                const std::string words = asciiLower(call.heading + written(call.cry) + written(call.brief) +
                                                     written(call.aside) + written(call.salutes));
                INFO(words);
                CHECK_FALSE((holds(words, "lay on") || holds(words, "resume")));
            }
        }
    }
}

TEST_CASE("Every step of random matches has a whole call, which a replay repeats", "[herald]") {
    for (const GameInfo& game : games()) {
        for (std::uint32_t seed = 1; seed <= (game.has.combats ? 6U : 1U); ++seed) {
            RandomPlayer player{seed};
            Match match = *startMatch(player.setupFor(game));
            while (match.prompt() != Prompt::Over && match.actionCount() < (game.has.combats ? 400U : 100U)) {
                const Action action = player.oneIn(8) ? player.openAction(match) : player.listedAction(match);
                if (match.play({action, player.laterTime(match)}) && match.now().heldSince &&
                    match.prompt() != Prompt::Over)
                    CHECK(match.play({action::Continue{}, match.now().at}));
            }
            const Match replayed = *record::replay(record::write(match, record::Audience::Public));
            for (std::size_t step = 0; step <= match.actionCount(); ++step) {
                INFO(game.name << ", seed " << seed << ", step " << step);
                const herald::Voice& voice = step % 2 == 0 ? plain : ceremonial;
                const herald::Call call = callAt(match, step, voice);
                checkCall(call);
                if (step % 5 == 0) CHECK(call.cry == callAt(replayed, step, voice).cry);
            }
        }
    }
}

}  // namespace layon::test
