#include "core/record/times.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;
using namespace layon::test;
using namespace std::chrono_literals;
using record::Audience;

namespace {

// "LINE: message"
std::string refusalIn(const std::string& text) {
    const auto match = record::replay(text);
    return match ? "accepted" : std::to_string(match.error().line) + ": " + explain(match.error().refusal);
}

std::string rewritten(const std::string& text, Audience audience = Audience::Marshal) {
    return record::write(*TestMatch{text}, audience);
}

}  // namespace

TEST_CASE("A record as people save it reads like a clean one") {
    const std::string clean = rewritten("option gambit off\nteam white \"Marsh # 1\"\n[0:40] move g1 f3 via g2\n");
    for (const char* text : {
             "\xEF\xBB\xBFoption gambit off\r\nteam white \"Marsh # 1\"\r\n[0:40] move g1 f3 via g2",
             "option gambit off\rteam white \"Marsh # 1\"\r\r[0:40] move g1 f3 via g2\r",
             "  OPTION  Gambit\tOFF # none\n\n# \"\nTeam WHITE “Marsh # 1”\n[00:00:40.0]Move G1\u00a0F3 VIA G2#knight",
         })
        CHECK(rewritten(text) == clean);
}

TEST_CASE("Every set-up line comes back as it was written") {
    const std::string text = R"(layon 1
game sca
id "0b6f-11"
title "The \"Harvest\" \\ Tourney\nfirst match"
started "2026-09-12T14:05:00+01:00"
event "Apple Fair" id "e1" date "2026-09-12" place "Long Meadow" marshal "Inés"
practice
tag "Round" "2"
style padded
checked badges
checked no-missiles
option victory lone-king
position 4k3/p7/8/8/8/8/PP6/4K3 b
absent a2
team white "Marsh"
colour white vert
leader white "Ysolde"
herald white "Crispin"
bard black "Rhys"
fighter b2 "Æthelred"
person "Æthelred" id "p1" title "Sir" say "ATH-el-red" pronouns "he/him" group "Fens" modern "Al Invented"

note private "bruised"
[1:00:00.050] + hold
)";
    CHECK(rewritten(text) == text);

    const std::string published = rewritten(text, Audience::Public);
    CHECK(published.find("Invented") == std::string::npos);
    CHECK(published.find("note private \"\"\n") != std::string::npos);
}

TEST_CASE("A refused record names the line at fault and the cause") {
    CHECK(refusalIn("layon 2\nnonsense") ==
          "1: This record is in format version 2, which is newer than this Lay On reads (version 1)");
    CHECK(refusalIn("gambit b1") == "1: Only a pawn can be the Gambit. See rule 2.1");
    CHECK(refusalIn("\ngambit z9") == "2: “z9” does not fit there. The line is written: gambit SQUARE");
    CHECK(refusalIn("gambit") == "1: The line stops short. It is written: gambit SQUARE");
    CHECK(refusalIn("gambol e2") == "1: “gambol” is neither an action nor a set-up line");
    CHECK(refusalIn("title \"open") == "1: The text has no closing quotation mark");
    CHECK(refusalIn("hold\ntitle \"late\"") == "2: A set-up line must come before the first action");
    CHECK(refusalIn("[0:10] hold\n[0:09] continue").starts_with("2: The time cannot go back"));
    CHECK(refusalIn("[0:61] hold") == "1: [0:61] is not a time. Write [M:SS] or [H:MM:SS]");
    CHECK(refusalIn("[0:01]") == "1: The line has no action");
    CHECK(refusalIn("title \"Ren\xE9\"") == "1: This line is not UTF-8 text. Save the record as UTF-8");
    CHECK(refusalIn("end draw \" \"") == "1: The reason cannot be blank");
}

TEST_CASE("Set-up lines are judged together, and the earliest at fault is named") {
    CHECK(refusalIn("option victory soon\noption victory first-king\nposition x\nposition 4k3/8/8/8/8/8/8/4K3") ==
          "accepted");
    CHECK(refusalIn("absent e1\noption ransoms 100\nhold") == "1: A King cannot be absent. See rule 1.4");
    CHECK(refusalIn("option ransoms 100\nhold") == "1: The option ransoms takes a number from 0 to 99. See rule 8.4");
    CHECK(refusalIn("fighter e2 \"Ysolde\"\nleader black \"ysolde\"").ends_with("a leader never fights. See rule 1.3"));
    CHECK(refusalIn("fighter e4 \"Bran\"") == "1: No piece starts on e4");
    CHECK(refusalIn("\nposition 8/8/8/8/8/8/8/4K3\n\nhold") == "2: Each team needs exactly one King");
    CHECK(refusalIn("position 4k3/8/8/8/8/8/8/QQ2K3") == "1: A team starts with at most one Queen");
    CHECK(refusalIn("position P3k3/8/8/8/8/8/8/4K3") == "1: A pawn cannot start on its far rank, as on a8");
    CHECK(refusalIn("position 4k4/8/8/8/8/8/8/4K3") == "1: Rank 8 of the position has 9 squares, not 8");
}

TEST_CASE("Text is limited in characters, not bytes") {
    std::string name;
    for (int count = 0; count < 200; ++count) name += "Þ";
    CHECK(refusalIn("fighter e2 \"" + name + '"') == "accepted");
    CHECK(refusalIn("fighter e2 \"x" + name + '"') == "1: A name or title is limited to 200 characters");
    CHECK(refusalIn("note \"" + std::string(4000, 'x') + '"') == "accepted");
    CHECK(refusalIn("note \"" + std::string(4001, 'x') + '"').ends_with("limited to 4,000 characters"));
}

TEST_CASE("A record past its limits is refused before it is played") {
    std::string text = "option gambit off\nmove e2 e5\n";
    for (int count = 0; count < 100'000; ++count) text += "pass\n";
    CHECK(refusalIn(text) == "100002: A record is limited to 100,000 actions");
    CHECK(refusalIn(std::string((std::size_t{16} << 20U) + 1, '\n')) == "1: A record is limited to 16 MiB");
}

TEST_CASE("Times are kept to the millisecond") {
    CHECK(record::readTime("[1:15.25]") == 75'250ms);
    CHECK(record::readTime("[0:00.9999]") == 999ms);
    CHECK(record::readTime("[90:00]") == 90min);
    CHECK(record::readTime("[26:03:04]") == 26h + 3min + 4s);
    for (const char* wrong :
         {"[]", "[5]", "[1:5]", "[-1:00]", "[1:00.]", "[1:60:00]", "[1:00:00:00]", "[99999999999:00]"})
        CHECK_FALSE(record::readTime(wrong));
}

TEST_CASE("Several records in one text are told apart by their version lines") {
    const auto parts = record::splitRecords("# two\ntitle \"a\"\nlayon 1\nlayon\n\nLAYON 1\nlayon 1\nhold\n");
    REQUIRE(parts.size() == 3);
    CHECK(parts[0].text == "# two\ntitle \"a\"\nlayon 1\nlayon\n\n");
    CHECK(parts[1].linesBefore == 5);
    CHECK(parts[2].text == "layon 1\nhold\n");
}

TEST_CASE("A name that looks like a placeholder stays as it is") {
    CHECK(say(Phrase{"%1 beats %2, 100%", {"%2", "Bran"}}) == "%2 beats Bran, 100%");
}
