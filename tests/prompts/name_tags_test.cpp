#include "core/prompts/name_tags.h"

#include "core/text/text.h"
#include "tests/prompts/tapper.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

namespace layon::test {

TEST_CASE("A short name is the given name, with as much more as sets it apart", "[prompts]") {
    const std::map<std::string, std::string> wanted{{"Sir Magnus Ironside", "Magnus"},
                                                    {"Æthelflæd of the Fens", "Æthelflæ"},
                                                    {"Osric Blackhand", "Osric B"},
                                                    {"Osric of Thornmere", "Osric T"},
                                                    {"Wat Marsh", "Wat Ma"},
                                                    {"Wat Moor", "Wat Mo"},
                                                    {"Al", "Al"}};
    std::set<std::string> names;
    for (const auto& [name, shortName] : wanted) names.insert(name);
    CHECK(prompts::shortNamesOf(names) == wanted);
}

TEST_CASE("Short names differ, however alike the names", "[prompts]") {
    std::set<std::string> names{"Eloise", "Éloïse", "Heron"};
    for (int number = 1; number <= 30; ++number)
        names.insert({"Heron " + spell(number), "Gwenhwyfar" + spell(number) + " of Westermore"});
    std::set<std::string> seen;
    for (const auto& [name, shortName] : prompts::shortNamesOf(names)) {
        INFO(name << ": " << shortName);
        CHECK(countCharacters(shortName) <= 8);
        CHECK(seen.insert(searchKey(shortName)).second);
    }
    CHECK(seen.size() == names.size());
}

TEST_CASE("Who has yet to fight goes by the person", "[prompts]") {
    TestMatch match{
        "option gambit off\nfighter e2 \"Odo\"\nfighter a2 \"Odo\"\nfighter d7 \"Ibb\"\nfighter h7 \"Wat\"\n"
        "move e2 e4\nmove d7 d5\nmove e4 d5\nlayon\nround attacker\nresume"};
    const auto waits = [&](const char* piece) {
        return prompts::nameTagsAt(*match, match->actionCount())[home(piece).index()].hasYetToFight;
    };
    CHECK_FALSE((waits("e2") || waits("a2") || waits("d7")));
    CHECK((waits("h7") && waits("e1")));
    match.play("assign d5 \"Wren\"");
    CHECK(waits("e2"));
    match.play("end white \"Time\"");
    CHECK_FALSE(waits("h7"));
}

TEST_CASE("A piece that cannot be chosen says who plays it", "[prompts]") {
    const Tapper marshal{"option gambit off\nfighter d7 \"Ibb Nettle\""};
    CHECK(explain(marshal.refusalOf("d7")).find("Ibb Nettle") != std::string::npos);
}

}  // namespace layon::test
