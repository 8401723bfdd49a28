#include "core/tournament/formats.h"

// Both orders give everyone the longest shortest rest that there can be. The top seed stands at a hub, and the others
// on a ring that turns one place at a time.
namespace layon::tournament {
namespace {

struct Ring {
    int size = 0;

    static Source hub() { return {}; }
    Source at(int place) const { return {.index = static_cast<Seed>(size - (place % size + size) % size)}; }
};

// The circle method. Sides alternate along the ring, and the two top seeds meet last.
Draw forEvenNumber(Ring ring, int times) {
    Draw draw;
    for (int turn = 0; turn < times * ring.size; ++turn) {
        const bool isReturn = turn >= ring.size;
        for (int apart = 0; 2 * apart < ring.size; ++apart) {
            Fixture fixture{{apart == 0 ? Ring::hub() : ring.at(turn + apart), ring.at(turn - apart)}};
            fixture.round = turn + 1;
            const bool isOdd = (apart == 0 ? turn % ring.size : apart) % 2 == 1;
            if (isOdd != isReturn) std::swap(fixture.sources[0], fixture.sources[1]);
            draw.push_back(fixture);
        }
    }
    return draw;
}

// The circle method with a bye would rest people unevenly. Walecki's zigzags each pass through everyone once, so each
// gives everyone both sides. Every other pairing along one is played, and then the rest.
Draw forOddNumber(Ring ring, int times) {
    const auto perRound = static_cast<std::size_t>(ring.size / 2);
    Draw draw;
    for (int turn = 0; turn < times * ring.size / 2; ++turn) {
        std::vector zigzag{Ring::hub()};
        for (int step = 0; step < ring.size; ++step)
            zigzag.push_back(ring.at(step % 2 == 1 ? turn + (step + 1) / 2 : turn - step / 2));
        for (std::size_t step = 0; step < 2 * zigzag.size(); step += 2)
            draw.push_back({.sources = {zigzag[step % zigzag.size()], zigzag[(step + 1) % zigzag.size()]},
                            .round = static_cast<int>(draw.size() / perRound) + 1});
    }
    return draw;
}

}  // namespace

Draw roundRobin(std::size_t entrants, int times) {
    const Ring ring{static_cast<int>(entrants) - 1};
    return entrants % 2 == 0 ? forEvenNumber(ring, times) : forOddNumber(ring, times);
}

}  // namespace layon::tournament
