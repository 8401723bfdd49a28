#include <algorithm>

#include "core/review/standings.h"
#include "tests/support/catch.h"
#include "tests/support/random_player.h"
#include "tests/support/worked_match.h"

namespace layon::review {
namespace {

using namespace std::chrono_literals;
using test::TestMatch;
using Counts = std::vector<std::int64_t>;

const Fighter& fighter(const MatchFigures& figures, std::string_view name) {
    const auto found =
        std::ranges::find_if(figures.fighters, [&](const Fighter& each) { return each.name.starts_with(name); });
    REQUIRE(found != figures.fighters.end());
    return *found;
}

// Attacks won and lost, defences won and lost, rounds won and lost, prisoners taken and freed, Kings felled.
Counts deeds(const Tally& tally) {
    using enum Figure;
    Counts counts;
    for (const Figure figure : {AttacksWon, AttacksLost, DefencesWon, DefencesLost, RoundsWon, RoundsLost,
                                PrisonersTaken, PrisonersFreed, KingsFelled})
        counts.push_back(tally[figure]);
    return counts;
}

Match ended(const std::string& white, const std::string& black, const std::string& rest) {
    return *TestMatch{"position 4k3/8/8/3p4/4P3/8/8/4K3 w\noption gambit off\nteam white \"" + white +
                      "\"\nteam black \"" + black + "\"\n" + rest};
}

TEST_CASE("The worked match's deeds go to whoever held the piece", "[review]") {
    const MatchFigures figures = figuresOf(*TestMatch{test::workedRecord()});
    const auto of = [&](std::string_view name) { return deeds(fighter(figures, name).tally); };

    CHECK(of("Maud") == Counts{1, 0, 0, 0, 1, 0, 0, 0, 0});
    CHECK(of("Col") == Counts{0, 0, 0, 1, 0, 1, 0, 0, 0});
    CHECK(of("Æthelflæd") == Counts{1, 0, 0, 0, 1, 0, 0, 0, 0});  // Not the round that was undone.
    CHECK(of("Berengar") == Counts{1, 0, 0, 0, 1, 1, 0, 0, 0});
    CHECK(of("Godric") == Counts{0, 0, 0, 1, 1, 1, 0, 0, 0});
    CHECK(of("Dagný") == Counts{1, 0, 0, 1, 1, 1, 0, 1, 0});  // Once for each team.
    CHECK(of("Osric") == Counts(9, 0));
    CHECK(of("Edda") == Counts{0, 1, 0, 0, 0, 1, 0, 0, 0});
    CHECK(of("Ibb") == Counts{2, 0, 1, 1, 4, 2, 1, 0, 1});
    CHECK(of("Sigrún") == Counts(9, 0));
    CHECK(of("Linnet") == Counts{0, 1, 0, 0, 0, 1, 0, 0, 0});
    CHECK(of("Leofric") == Counts{0, 0, 0, 1, 1, 2, 0, 0, 0});
    CHECK(fighter(figures, "Quintus").tally[Figure::QueensCaptured] == 1);
    CHECK(deeds(figures.teams[Team::White]) == Counts{3, 2, 0, 3, 5, 6, 0, 1, 0});
    CHECK(deeds(figures.teams[Team::Black]) == Counts{3, 0, 2, 3, 6, 5, 1, 0, 1});

    CHECK(figures.fighters.size() == 20);
    CHECK(figures.fighters.front().name == "Ibb Nettlecoat");
    CHECK(std::ranges::count_if(figures.fighters, &Fighter::neverFought) == 8);
    CHECK(fighter(figures, "Maud").pieces.back().kind == Kind::King);
    REQUIRE(figures.combats.size() == 8);
    CHECK(figures.combats[6].fate == Fate::AtWinnersMercy);
    REQUIRE(figures.pledges.size() == 1);
    CHECK(figures.pledges[0].queen == "Linnet Quarrelsby");
    CHECK(figures.pledges[0].terms == "A song in the victors' praise");
    CHECK(figures.pledges[0].paid);
}

TEST_CASE("The worked match's times leave out the hold", "[review]") {
    const MatchFigures figures = figuresOf(*TestMatch{test::workedRecord()});
    const auto onBoard = [&](std::string_view name) { return fighter(figures, name).tally.time(Figure::TimeOnBoard); };

    CHECK(figures.length == 21min);
    CHECK(figures.held == 1min);
    CHECK(onBoard("Maud") == 20min);
    CHECK(onBoard("Æthelflæd") == 20min);  // The undone round took none from her.
    CHECK(onBoard("Osric") == 7min + 10s);
    CHECK(onBoard("Dagný") == (2min + 30s) + (21min - 7min - 10s - 1min));
    CHECK(onBoard("Wat") == 20min - (17min + 40s - 13min - 40s));
    CHECK(onBoard("Linnet") == 1min + (21min - 15min - 50s));

    const Tally& white = figures.teams[Team::White];
    const Tally& black = figures.teams[Team::Black];
    CHECK(white[Figure::Moves] == 8);
    CHECK(white.time(Figure::MoveTime) == 30s + 40s + 6 * 30s);
    CHECK(white.time(Figure::Overtime) == 0s);
    CHECK(black[Figure::Moves] == 8);
    CHECK(black.time(Figure::MoveTime) == 140s + 20s + 4 * 30s + 20s + 30s);
    CHECK(black.time(Figure::Overtime) == 20s);
}

TEST_CASE("A piece crowned by the other team earns for that team", "[review]") {
    TestMatch match{"position 4k3/p7/8/8/8/8/3p4/R3K3 b\noption gambit off\nfighter a7 \"Turncoat\""};
    match.play("move d2 e1", "layon", "round attacker", "round attacker", "promote rook", "resume", "proclaim a7",
               "throne", "layon", "round attacker", "round attacker");
    const MatchFigures figures = figuresOf(*match);
    CHECK(fighter(figures, "Turncoat").tally.combatsWon() == 1);
    CHECK(figures.teams[Team::White].combatsWon() == 1);
    CHECK(figures.teams[Team::White][Figure::KingsLost] == 1);
}

TEST_CASE("A withdrawn offer is no pledge, and a standing one is listed as unpaid", "[review]") {
    TestMatch match{"position 4k3/8/8/8/3p4/8/8/3QK3 w\noption gambit off"};
    match.play("move d1 d4", "layon", "round defender", "resume", "ransom white offered \"Cake\"",
               "ransom white withdrawn");
    CHECK(figuresOf(*match).pledges.empty());
    match.play("ransom white offered \"Mead\"");
    REQUIRE(figuresOf(*match).pledges.size() == 1);
    CHECK(figuresOf(*match).pledges[0].terms == "Mead");
    CHECK_FALSE(figuresOf(*match).pledges[0].paid);
}

TEST_CASE("Standings go by wins, fewer losses, draws and combats won, and honours are shared", "[review]") {
    const std::string combat = "move e4 d5\nlayon\nround attacker\nresume\n";
    const std::vector<Match> matches{
        ended("Ash", "Birch", "fighter e4 \"Aldith\"\n" + combat + "end white \"time\""),
        ended("Cedar", "Dogwood", "end white \"time\""),
        ended("Elm", "birch", "fighter e4 \"Brand\"\n" + combat + "end draw \"rain\""),
        ended("Dogwood", "Ash", "practice\nfighter e4 \"Aldith\"\n" + combat + "end white \"time\""),
        ended("Fir", "Dogwood", ""),
    };
    const OccasionFigures event = figuresOfOccasion(matches, std::vector<std::string>{"ash", "Gorse"});
    std::string order;
    for (const Standing& standing : event.standings) order += spell(standing.place) + standing.team + ' ';
    CHECK(order == "1Ash 2Cedar 3Elm 4Fir 4Gorse 6Birch 7Dogwood ");
    REQUIRE(event.honours.size() == 1);
    CHECK(event.honours[0].count == 1);
    CHECK(event.honours[0].holders == std::vector<std::string>{"Aldith", "Brand"});
}

TEST_CASE("A stand-in is nobody at the event, until a name is assigned to them", "[review]") {
    const std::string fought = "substitute e4 \"Substitute 1\"\nmove e4 d5\nlayon\nround attacker\nresume\n";
    const std::vector<Match> unnamed{ended("Ash", "Birch", fought), ended("Ash", "Birch", fought)};
    CHECK(fighter(figuresOf(unnamed[0]), "Substitute 1").tally.combatsWon() == 1);
    CHECK(figuresOfOccasion(unnamed).honours.empty());
    CHECK(participantsOf(unnamed[0]).empty());

    const MatchFigures named = figuresOf(ended("Ash", "Birch", fought + "assign d5 \"Brand\""));
    CHECK(fighter(named, "Brand").tally.combatsWon() == 1);
    CHECK(named.combats.at(0).names[Side::Attacker] == "Brand");
    CHECK(figuresOf(ended("Ash", "Birch", fought + "assign d5 \"Brand\"\nundo")).fighters[0].name == "Substitute 1");
}

TEST_CASE("What a match shares with its original counts once", "[review]") {
    const std::string shared = "fighter e4 \"Aldith\"\n[1:00] move e4 d5\nlayon\nround attacker\n[2:00] resume\n";
    const std::vector<Match> matches{
        ended("Ash", "Birch", "id \"first\"\n" + shared + "[3:00] end white \"time\""),
        ended("Ash", "Birch",
              "played-on \"first\" 4\n" + shared + "move e8 e7\nmove d5 d6\nmove e7 d6\nlayon\n[7:00] round defender"),
    };
    const Tally both = figuresOfOccasion(matches).fighters.at(0).tally;
    CHECK(both[Figure::AttacksWon] == 1);
    CHECK(both[Figure::RoundsWon] == 2);
    CHECK(both.time(Figure::TimeOnBoard) == 3min + 5min);
    CHECK(figuresAmong(matches[1], matches).combats.size() + 1 == figuresOf(matches[1]).combats.size());
    CHECK(figuresOfOccasion({&matches[1], 1}).fighters.at(0).tally[Figure::AttacksWon] == 1);
}

TEST_CASE("In any game, the fighters' deeds add up to the teams', and an undone action leaves none", "[review]") {
    for (const GameInfo& game : games()) {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            CAPTURE(game.name, seed);
            test::RandomPlayer player{seed};
            Match match = startMatch(player.setupFor(game)).value();
            while (match.prompt() != Prompt::Over && match.actionCount() < 200) {
                player.playOn(match, match.actionCount() + 3);
                std::ignore = match.play({player.openAction(match), player.laterTime(match)});
            }
            const MatchFigures figures = figuresOf(match);
            Tally byFighter;
            for (const Fighter& each : figures.fighters) byFighter += each.tally;
            Tally byTeam = figures.teams[Team::White];
            byTeam += figures.teams[Team::Black];
            CHECK(deeds(byFighter) == deeds(byTeam));
            CHECK(byTeam.combatsWon() == std::ssize(figures.combats));

            while (match.play({action::Undo{}, match.now().at})) {
            }
            CHECK(figuresOf(match).teams == ByTeam<Tally>{});
        }
    }
}

}  // namespace
}  // namespace layon::review
