#include <algorithm>
#include <numeric>

#include "core/tournament/formats.h"

namespace layon::tournament {
namespace {

// A place in a bracket. It is empty for a bye.
using Berth = std::optional<Source>;
using Berths = std::vector<Berth>;

struct Bout {
    Berth one, other;
    Stage stage = Stage::Winners;
    Berth winner, loser;
};
using Bouts = std::vector<Bout>;

// 1, 8, 4, 5, 2, 7, 3, 6: the best meet the worst, so the byes go to the top seeds.
Berths seededBerths(const std::vector<Seed>& seeds) {
    std::vector<std::size_t> order{0};
    while (order.size() < seeds.size()) {
        std::vector<std::size_t> wider;
        for (const std::size_t rank : order) wider.insert(wider.end(), {rank, 2 * order.size() - 1 - rank});
        order = std::move(wider);
    }
    Berths berths(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        if (order[place] < seeds.size()) berths[place] = Source{.index = seeds[order[place]]};
    return berths;
}

void pairNeighbours(Bouts& bouts, const Berths& berths, Stage stage) {
    for (std::size_t place = 0; place < berths.size(); place += 2)
        bouts.push_back({berths[place], berths[place + 1], stage});
}

// How lately either side has played.
std::size_t lastPlayed(const Bout& bout) {
    const auto of = [](const Berth& berth) {
        return berth && berth->kind != Source::Kind::Seeded ? berth->index + 1 : 0;
    };
    return std::max(of(bout.one), of(bout.other));
}

// Those who have rested longest play first.
void playRound(Draw& draw, Bouts& bouts) {
    const int round = draw.empty() ? 1 : draw.back().round + 1;
    std::vector<std::size_t> order(bouts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return lastPlayed(bouts[index]); });
    for (const std::size_t index : order) {
        Bout& bout = bouts[index];
        bout.winner = bout.one ? bout.one : bout.other;
        if (!bout.one || !bout.other) continue;
        bout.winner = Source{Source::Kind::Winner, draw.size()};
        bout.loser = Source{Source::Kind::Loser, draw.size()};
        draw.push_back({{*bout.one, *bout.other}, bout.stage, round});
    }
}

Berths gather(const Bouts& bouts, Stage stage, Berth Bout::* who) {
    Berths berths;
    for (const Bout& bout : bouts)
        if (bout.stage == stage) berths.push_back(bout.*who);
    return berths;
}

// Each round's losers drop into another part of the losers' side than any before them: the far half, then the
// other quarter of their own half, then that of the far half. So they meet nobody whom they have met until late.
std::size_t crossingOf(std::size_t drop, std::size_t berths) {
    std::size_t crossing = 0;
    for (std::size_t part = berths / 2; part > 0; part /= 2, drop /= 2)
        if (drop % 2 == 1) crossing += part;
    return crossing;
}

}  // namespace

void addKnockout(Draw& draw, const std::vector<Seed>& seeds, Stage stage) {
    for (Berths berths = seededBerths(seeds); berths.size() > 1;) {
        Bouts bouts;
        pairNeighbours(bouts, berths, stage);
        playRound(draw, bouts);
        berths = gather(bouts, stage, &Bout::winner);
    }
}

Draw doubleElimination(const std::vector<Seed>& seeds) {
    Draw draw;
    Bouts bouts;
    pairNeighbours(bouts, seededBerths(seeds), Stage::Winners);
    playRound(draw, bouts);
    Berths unbeaten = gather(bouts, Stage::Winners, &Bout::winner);
    Berths beaten = gather(bouts, Stage::Winners, &Bout::loser);

    for (std::size_t drop = 1; unbeaten.size() > 1; ++drop) {
        bouts.clear();
        pairNeighbours(bouts, unbeaten, Stage::Winners);
        pairNeighbours(bouts, beaten, Stage::Losers);
        playRound(draw, bouts);
        unbeaten = gather(bouts, Stage::Winners, &Bout::winner);
        const Berths dropped = gather(bouts, Stage::Winners, &Bout::loser);
        beaten = gather(bouts, Stage::Losers, &Bout::winner);

        bouts.clear();
        for (std::size_t place = 0; place < beaten.size(); ++place)
            bouts.push_back({dropped[place ^ crossingOf(drop, beaten.size())], beaten[place], Stage::Losers});
        playRound(draw, bouts);
        beaten = gather(bouts, Stage::Losers, &Bout::winner);
    }

    Bouts first{{unbeaten.front(), beaten.front(), Stage::Final}};
    playRound(draw, first);
    Bouts second{{first.front().winner, first.front().loser, Stage::SecondFinal}};
    playRound(draw, second);
    return draw;
}

}  // namespace layon::tournament
