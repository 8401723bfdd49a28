#include <set>

#include "core/herald/bulletin.h"
#include "core/herald/posting.h"
#include "tests/herald/words.h"

namespace layon::test {

TEST_CASE("The herald has something to say while a leader thinks, and never says it twice", "[herald]") {
    std::string record = contentOf("records/long-match.layon");
    const std::string person = "person \"Ulfhild the Red\"";
    record.insert(record.find(person) + person.size(), " boast \"My tower has never fallen\"");

    herald::Bulletins bulletins;
    std::map<std::string, std::set<int>> turnsOf;
    std::set<int> waits;
    std::set<int> filled;
    REQUIRE(record::replay(record, [&](const Match& match) {
        const herald::Bulletin bulletin = bulletins.latest(match);
        if (match.prompt() == Prompt::Move) waits.insert(bulletin.view.turnNumber);
        for (const herald::Text& line : bulletin.patter) {
            checkSentences(line);
            CHECK(match.prompt() == Prompt::Move);
            turnsOf[herald::written(line)].insert(bulletin.view.turnNumber);
            filled.insert(bulletin.view.turnNumber);
        }
        // A restart changes nothing.
        if (match.actionCount() % 50 == 0) CHECK(herald::Bulletins{}.latest(match).patter == bulletin.patter);
    }));

    std::string all;
    for (const auto& [line, turns] : turnsOf) {
        INFO(line);
        CHECK(turns.size() == 1);
        all += line + '\n';
    }
    INFO(all);

    CHECK(filled.size() * 4 > waits.size() * 3);
    for (const char* wanted :
         {"makes this boast: “My tower has never fallen.”", "who comes to us from Shire of Ravensgard", "in this match",
          "It is turn 8. Still standing: 16 for Heronmere, and 14 for Ravensgard.", "A Rook takes prisoners."})
        CHECK(holds(all, wanted));
}

TEST_CASE("A rule is explained when it may be needed, and not before", "[herald]") {
    TestMatch match{"option gambit off\nmove e2 e4"};
    const auto patter = [&] {
        std::string all;
        for (const herald::Text& line : herald::Bulletins{}.latest(*match).patter) all += herald::written(line);
        return all;
    };
    CHECK_FALSE(holds(patter(), "no piece is simply taken"));
    match.play("move d7 d5");
    CHECK(holds(patter(), "no piece is simply taken"));
    match.play("hold");
    CHECK(patter().empty());
}

TEST_CASE("A fighter is told where to be and what to do", "[herald]") {
    TestMatch match{
        "option gambit off\nposition 4k3/p7/8/8/8/8/8/R3K3 w - - 0 1\nfighter a1 \"Edda\"\nfighter a7 \"Bran\""};
    const auto of = [&](std::string_view piece) {
        const View view = match->view();
        const herald::Posting posting = herald::postingOf(*match, view, view[home(piece)]);
        return posting.where + '|' + posting.whose + '|' + posting.task;
    };
    CHECK(of("a7") == "a7||Stand on your square, and wait for your leader.");
    match.play("move a1 a7");
    CHECK(holds(of("a7"), "Edda attacks you."));
    CHECK(holds(of("e8"), "A fight is coming."));
    match.play("layon", "round attacker");
    CHECK(of("a7") == "Prisoner|Held by Edda, the Rook on a7|Wait off the field. You may yet be freed.");
    match.play("hold");
    CHECK(holds(of("a1"), "HOLD."));
}

}  // namespace layon::test
