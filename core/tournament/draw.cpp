#include "core/tournament/draw.h"

#include <algorithm>
#include <numeric>

#include "core/tournament/formats.h"

namespace layon::tournament {
namespace {

// A wave takes pairings in their order, until the fields are full or one has to wait for another in it.
void shareOutFields(Draw& draw, std::size_t first, int fields) {
    std::array<int, mostEntrants> lastWave{};
    int wave = first == 0 ? 1 : draw[first - 1].wave + 1;
    int field = 0;
    const auto isPlaying = [&](const Source& source) {
        return (source.kind == Source::Kind::Seeded ? lastWave[source.index] : draw[source.index].wave) == wave;
    };
    for (std::size_t index = first; index < draw.size(); ++index) {
        Fixture& fixture = draw[index];
        if (field == fields || std::ranges::any_of(fixture.sources, isPlaying)) {
            ++wave;
            field = 0;
        }
        fixture.wave = wave;
        fixture.field = ++field;
        for (const Source& source : fixture.sources)
            if (source.kind == Source::Kind::Seeded) lastWave[source.index] = wave;
    }
}

}  // namespace

Draw drawOf(const Terms& terms, std::size_t entrants) {
    std::vector<Seed> seeds(entrants);
    std::iota(seeds.begin(), seeds.end(), 0);
    Draw draw;
    switch (terms.format) {
    case Format::RoundRobin: draw = roundRobin(entrants, 1); break;
    case Format::DoubleRoundRobin: draw = roundRobin(entrants, 2); break;
    case Format::Knockout: addKnockout(draw, seeds, Stage::Winners); break;
    case Format::DoubleElimination: draw = doubleElimination(seeds); break;
    }
    shareOutFields(draw, 0, terms.fields);
    return draw;
}

void addDeciders(Draw& draw, const std::vector<Seed>& tied, int fields) {
    const std::size_t first = draw.size();
    addKnockout(draw, tied, Stage::Decider);
    shareOutFields(draw, first, fields);
}

}  // namespace layon::tournament
