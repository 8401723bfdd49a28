#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "core/tournament/chart.h"
#include "tests/core/tournament/organiser.h"

using namespace layon;
using namespace layon::test;

namespace {

// For each entrant, how many more times it has been White than Black.
std::vector<int> moreWhiteIn(const State& state) {
    std::vector<int> more(state.standings.size());
    for (const Pairing& pairing : state.pairings)
        for (const Team side : bothTeams)
            if (pairing.isNeeded) more[*pairing.side(side)] += side == Team::White ? 1 : -1;
    return more;
}

// In waves.
int shortestRestIn(const State& state) {
    std::vector<int> lastWave(state.standings.size(), -1000);
    int shortest = 1000;
    for (const Pairing& pairing : state.pairings)
        for (const std::optional<Seed>& entrant : pairing.entrants)
            if (entrant)
                shortest = std::min(shortest,
                                    pairing.fixture.wave - std::exchange(lastWave[*entrant], pairing.fixture.wave) - 1);
    return shortest;
}

bool isInTwoPlaces(const State& state) {
    std::set<std::tuple<char, int, std::size_t>> taken;
    return std::ranges::any_of(state.pairings, [&](const Pairing& pairing) {
        const Fixture& fixture = pairing.fixture;
        bool isTaken = !taken.emplace('f', fixture.wave, fixture.field).second;
        for (const std::optional<Seed>& entrant : pairing.entrants)
            if (entrant && !(taken.emplace('w', fixture.wave, *entrant).second &&
                             taken.emplace('r', fixture.round, *entrant).second))
                isTaken = true;
        return isTaken;
    });
}

// Of the entrants who can be in each pairing, whom they can have met on the way to it.
bool canBeARematch(const Draw& draw, std::size_t index) {
    const auto behind = [&](Source source) {
        std::set<std::size_t> lost;  // Pairings of the winners' side whose loser this can be.
        for (std::vector open{source}; !open.empty();) {
            source = open.back();
            open.pop_back();
            if (source.kind == Source::Kind::Loser)
                lost.insert(source.index);
            else
                open.insert(open.end(), draw[source.index].sources.begin(), draw[source.index].sources.end());
        }
        return lost;
    };
    const auto leadsTo = [&](std::size_t early, std::size_t late) {
        for (std::size_t next = early + 1; next <= late; ++next)
            for (const Source& source : draw[next].sources)
                if (source.kind == Source::Kind::Winner && source.index == early) early = next;
        return early == late;
    };
    for (const std::size_t one : behind(draw[index].sources[0]))
        for (const std::size_t other : behind(draw[index].sources[1]))
            if (leadsTo(std::min(one, other), std::max(one, other))) return true;
    return false;
}

}  // namespace

TEST_CASE("In a round robin each pair meets as often as it should, with even sides and the longest rest") {
    const int times = GENERATE(1, 2);
    for (std::size_t size = 2; size <= mostEntrants; ++size) {
        CAPTURE(times, size);
        const State state = Organiser{times == 1 ? Format::RoundRobin : Format::DoubleRoundRobin, size}.state;
        std::set<std::pair<Seed, Seed>> met;
        for (const Pairing& pairing : state.pairings) {
            const Seed white = *pairing.side(Team::White);
            const Seed black = *pairing.side(Team::Black);
            if (white != black)
                met.insert(times == 2 || white < black ? std::pair{white, black} : std::pair{black, white});
        }
        CHECK(met.size() == state.pairings.size());
        CHECK(met.size() == static_cast<std::size_t>(times) * size * (size - 1) / 2);
        CHECK(state.pairings.back().fixture.round == times * static_cast<int>(size - 1 + size % 2));
        const int uneven = times == 1 && size % 2 == 0 ? 1 : 0;
        CHECK(std::ranges::all_of(moreWhiteIn(state), [&](int more) { return std::abs(more) == uneven; }));
        // More would need more entrants than there are.
        CHECK(shortestRestIn(state) >= (static_cast<int>(size) - 3) / 2);
    }
}

TEST_CASE("Every format and size ends with one champion, and nobody is in two places at once") {
    std::mt19937 lot{16};
    for (const Format format : everyFormat) {
        for (std::size_t size = 2; size <= mostEntrants; ++size) {
            const int fields = 1 + static_cast<int>(lot() % (size / 2 + 1)) % mostFields;
            CAPTURE(spell(format), size, fields);
            Organiser day{format, size, fields};
            day.tournament.plan.terms.tieBreaks = {TieBreak::HeadToHead, TieBreak::DecidingMatch};
            CHECK(day.state.standings.size() == size);
            day.playOut(lot);
            REQUIRE(day.state.champion);
            CHECK(std::ranges::count(day.state.standings, 1, &Standing::place) == 1);
            CHECK_FALSE(isInTwoPlaces(day.state));
            CHECK(std::ranges::all_of(day.state.pairings,
                                      [&](const Pairing& each) { return each.fixture.field <= fields; }));
            if (isLeague(format)) continue;

            const int lives = format == Format::Knockout ? 1 : 2;
            CHECK(std::ranges::all_of(day.state.standings, [&](const Standing& each) {
                return each.entrant == day.state.champion ? each.losses < lives && !each.isOut
                                                          : each.losses == lives && each.isOut;
            }));
            CHECK(std::ranges::all_of(moreWhiteIn(day.state), [](int more) { return std::abs(more) <= 3; }));
        }
    }
}

TEST_CASE("Byes go to the top seeds, and the top two can meet only in the final") {
    for (std::size_t size = 2; size <= mostEntrants; ++size) {
        CAPTURE(size);
        Organiser day{Format::Knockout, size};
        std::set<Seed> inFirstRound;
        for (const Pairing& pairing : day.state.pairings)
            if (pairing.fixture.round == 1) inFirstRound.insert({*pairing.entrants[0], *pairing.entrants[1]});
        const std::size_t byes = std::bit_ceil(size) - size;
        CHECK((*inFirstRound.begin() == byes && inFirstRound.size() == size - byes));

        for (auto open = day.playable(); !open.empty(); open = day.playable()) {
            const auto [one, other] = day.state.pairings[open.front()].entrants;
            day.beat(std::min(*one, *other) + 1, std::max(*one, *other) + 1);
        }
        CHECK((day.state.pairings.back().has(0) && day.state.pairings.back().has(1)));
    }
}

TEST_CASE("No rematch can happen on the losers' side while more than six are in, or a quarter of a large list") {
    for (std::size_t size = 5; size <= mostEntrants; ++size) {
        const Draw draw = drawOf({.format = Format::DoubleElimination}, size);
        std::size_t stillIn = size;
        for (std::size_t index = 0; index < draw.size() && stillIn > std::max<std::size_t>(6, std::bit_ceil(size) / 4);
             ++index) {
            if (draw[index].stage != Stage::Losers) continue;
            CAPTURE(size, index, stillIn);
            CHECK_FALSE(canBeARematch(draw, index));
            --stillIn;
        }
    }
}

TEST_CASE("A chart has every pairing, and no box on another") {
    for (const Format format : everyFormat) {
        for (const std::size_t size : {2U, 3U, 5U, 12U, isLeague(format) ? 13U : 64U}) {
            CAPTURE(spell(format), size);
            const Organiser day{format, size};
            Chart chart = chartOf(day.teller(), {});
            std::erase_if(chart.boxes, [](const Box& box) { return box.ground == Ground::Line; });
            std::set<std::size_t> drawn;
            std::size_t overlaps = 0;
            for (const Box& box : chart.boxes) {
                if (box.pairing) drawn.insert(*box.pairing);
                overlaps +=
                    static_cast<std::size_t>(std::ranges::count_if(chart.boxes, [a = box.area](const Box& other) {
                        const Area b = other.area;
                        return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
                               b.y < a.y + a.height;
                    }));
            }
            CHECK(drawn.size() == day.state.pairings.size());
            CHECK(overlaps == chart.boxes.size());
        }
    }
}
