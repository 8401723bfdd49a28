#include <cstdlib>

#include "core/herald/bulletin.h"
#include "core/herald/ceremony.h"
#include "core/herald/chronicle.h"
#include "core/text/text.h"
#include "tests/herald/words.h"

namespace layon::test {
namespace {

using herald::written;

TestMatch harvest() { return TestMatch{contentOf("herald/harvest.layon")}; }

std::string scriptOf(const Match& match, const herald::Voice& voice) {
    std::string script;
    const auto add = [&](std::string_view mark, const herald::Text& text) {
        if (!text.empty()) script += std::string{mark} + written(text) + '\n';
    };
    for (const herald::Verse& verse : opening(match, 0, herald::Introductions::Full, voice)) add("", verse.text);
    for (std::size_t step = 0; step <= match.actionCount(); ++step) {
        const herald::Call call = callAt(match, step, voice);
        if (call.step != step) continue;
        add("\n", call.cry);
        if (written(call.brief) != written(call.cry)) add("  Brief: ", call.brief);
        add("  Aside: ", call.aside);
        if (voice.style == herald::Style::Plain)
            for (const herald::Text& direction : call.directions) add("  > ", direction);
    }
    script += '\n';
    for (const herald::Verse& verse : closing(match, voice)) add("", verse.text);
    return script;
}

// With LAYON_REWRITE_SCRIPTS set, the file is written anew, to be read through before it is committed.
void checkAgainst(const std::string& path, const std::string& text) {
    if (std::getenv("LAYON_REWRITE_SCRIPTS")) std::ofstream{path} << text;
    CHECK(text == contentOf(path));
}

}  // namespace

TEST_CASE("A whole match reads as its scripts do", "[herald]") {
    const TestMatch match = harvest();
    checkAgainst("herald/harvest-plain.txt", scriptOf(*match, plain));
    checkAgainst("herald/harvest-ceremonial.txt", scriptOf(*match, ceremonial));
    checkAgainst("herald/harvest-chronicle.txt", herald::writeChronicle(*match, record::Audience::Public));
}

TEST_CASE("The brief form fits its box", "[herald]") {
    const TestMatch match = harvest();
    for (const herald::Voice& voice : {plain, ceremonial})
        for (std::size_t step = 0; step <= match->actionCount(); ++step)
            CHECK(countCharacters(written(callAt(*match, step, voice).brief)) <= herald::briefCharacters);
}

TEST_CASE("Only the marshal's chronicle has a private note, and nothing has a modern name", "[herald]") {
    const TestMatch match = harvest();
    CHECK_FALSE(holds(scriptOf(*match, plain) + herald::writeChronicle(*match, record::Audience::Public), "Secret"));
    const std::string marshals = herald::writeChronicle(*match, record::Audience::Marshal);
    CHECK(holds(marshals, "Private note: “Secret note.”"));
    CHECK_FALSE(holds(marshals, "Secret Name"));
}

TEST_CASE("Short introductions name only the leaders, Kings and Queens", "[herald]") {
    std::vector<std::string> names;
    for (const herald::Verse& verse : opening(*harvest(), 0, herald::Introductions::Short))
        for (const herald::Named& person : verse.people) names.push_back(person.name);
    CHECK(names == std::vector<std::string>{"Baroness Ysolde the Patient", "Sir Aldous Greycloak",
                                            "Lady Rohese de Clare", "Berengar von Falkenau"});
}

TEST_CASE("A bulletin counts the combats that stand, and recalls three calls", "[herald]") {
    TestMatch match{"gambit e2\ngambit d7\nround attacker"};
    herald::Bulletins bulletins;
    CHECK(bulletins.latest(*match).combatsWon == ByTeam<int>{{1, 0}});

    match.play("undo", "note private \"x\"", "round defender");
    const herald::Bulletin bulletin = bulletins.latest(*match);
    CHECK(bulletin.combatsWon == ByTeam<int>{{0, 1}});
    REQUIRE(bulletin.before.size() == 3);
    CHECK(bulletin.before[0].isCorrection);
    CHECK(bulletin.before[2].step == 2);
}

}  // namespace layon::test
