#include "core/tournament/programme.h"
#include "tests/bench/rows.h"

namespace layon::bench {
namespace {

tournament::Tournament playedOut(tournament::Format format, std::size_t entrants) {
    using namespace tournament;
    Tournament day{{.terms = {.format = format, .fields = 2}}};
    for (Seed seed = 0; seed < entrants; ++seed) day.plan.entrants.push_back({"Team " + numberOf(seed)});
    for (State state = stateOf(day); !state.champion; state = stateOf(day)) {
        for (std::size_t index = 0; index < state.pairings.size(); ++index) {
            Result<Ruling> ruling = keyedIn(state, index, index % 3 == 0 ? Score::Black : Score::White, Basis::Paper);
            if (!ruling || !state.pairings[index].isOpen()) continue;
            ruling->id = numberOf(index);
            day.rulings.push_back(*ruling);
        }
    }
    return day;
}

// Microseconds for each pairing: the draw, the results, the standings and all that is shown.
Timing perPairing(tournament::Format format, std::size_t entrants) {
    return [day = playedOut(format, entrants)] {
        constexpr std::size_t enough = 20'000;
        std::size_t pairings = 0;
        const double time = cpuTimeOf([&] {
            while (pairings < enough) pairings += tournament::programmeOf({day, stateOf(day), {}}).order.size();
        });
        return 1000 * time / static_cast<double>(pairings);
    };
}

}  // namespace

Figures tournaments(const QDir&) {
    Figures figures;
    for (const auto format :
         {tournament::Format::DoubleRoundRobin, tournament::Format::Knockout, tournament::Format::DoubleElimination}) {
        const QString what = QString::fromStdString("A pairing, of 64 and of 8: " + spell(format));
        figures.emplace_back(compare(what, 1.25, 9, perPairing(format, 64), perPairing(format, 8))).unit = "µs";
    }
    return figures;
}

}  // namespace layon::bench
