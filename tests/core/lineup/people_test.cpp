#include "core/catalog/catalog.h"
#include "core/lineup/plans.h"
#include "core/lineup/readiness.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

namespace layon::test {

TEST_CASE("Fill from roster gives people the pieces that they asked for, whatever the lot") {
    const Board board = TestMatch{}->now().game->board();
    const Wishes wishes{{"Ann", "Queen"},  {"Bea", "queen, or else a rook"},
                        {"Cy", "PAWN"},    {"Di", "anything but King"},
                        {"Ed", "Knights"}, {"Fay", "king"}};
    std::vector<Member> roster;
    for (const auto& [name, wish] : wishes) roster.push_back({.person = {name}, .team = "Heron"});
    Setup empty;
    empty.teams[Team::White].name = "Heron";
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        std::mt19937 lot{seed};
        std::map<std::string, Kind> given;
        for (const auto& [home, name] : filledFromRoster(empty, board, roster, lot, wishes).fighters)
            given[name] = board[home].kind;
        REQUIRE(given.size() == 6);
        CHECK(given["Fay"] == Kind::King);
        CHECK(given["Cy"] == Kind::Pawn);
        CHECK(given["Ed"] == Kind::Knight);
        CHECK((given["Ann"] == Kind::Queen || given["Bea"] == Kind::Queen));
        CHECK((given["Bea"] == Kind::Queen || given["Bea"] == Kind::Rook));
    }
}

TEST_CASE("Only a plain yes is a tick") {
    for (const char* answer : {"Y", "yes", " Yes ", "x", "✓", "TRUE", "OK, seen at the gate"}) {
        INFO(answer);
        CHECK(meansYes(answer));
    }
    for (const char* answer : {"", "N", "EXPIRED", "n/a", "yes but expired", "y?", "12345", "Yorkshire card"}) {
        INFO(answer);
        CHECK_FALSE(meansYes(answer));
    }
}

TEST_CASE("Who is ready depends on the role, the age and the checks in use") {
    const Checks all{everyCheck.begin(), everyCheck.end()};
    const Papers signedIn{{Check::SignedIn, Check::Waiver, Check::Authorisation}};
    CHECK(hindranceOf(signedIn, Role::Fighter, all) == "Not checked: Armour, Weapons");
    CHECK(hindranceOf(signedIn, Role::Herald, all).empty());
    CHECK(hindranceOf({}, Role::Fighter, {}).empty());
    CHECK(hindranceOf({}, Role::Fighter, {Check::Consent}).empty());
    CHECK(hindranceOf({.isMinor = true}, Role::Fighter, {Check::Consent}) == "Not checked: Parent’s consent");
    CHECK(hindranceOf({.passed = all, .hasWithdrawn = true}, Role::Fighter, {}) == "Withdrawn for today");
}

}  // namespace layon::test
