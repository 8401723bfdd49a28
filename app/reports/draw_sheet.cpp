#include "app/reports/draw_sheet.h"

#include "app/reports/words.h"
#include "core/tournament/programme.h"

namespace layon::reports {
namespace {

// Of a longer one the chart would be too small to read, and it has each match's number and field.
constexpr std::size_t longestOrder = 31;

struct Told {
    explicit Told(const db::StoredTournament& stored) {
        const tournament::State state = stateOf(stored.tournament);
        const tournament::Teller teller{stored.tournament, state, qtTranslate()};
        programme = programmeOf(teller);
        if (state.champion) champion = said(Phrase{"Champion: %1", {teller.name(*state.champion)}});
    }

    tournament::Programme programme;
    std::string champion;
};

void addOrderOfPlay(tournament::Chart& chart, const std::vector<tournament::Listing>& order) {
    using enum tournament::Stress;
    constexpr int line = 28;
    constexpr int width = 1040;
    if (order.size() > longestOrder) return;
    chart.width = std::max(chart.width, width);
    chart.height += line;
    for (const tournament::Listing& each : order) {
        chart.boxes.push_back({.area = {0, chart.height, width, line},
                               .lettering = {{each.heading, {0, 0, 290, line}, Quiet},
                                             {each.meeting, {290, 0, 500, line}},
                                             {each.news, {790, 0, 250, line}, Quiet}}});
        chart.height += line;
    }
}

}  // namespace

Document drawSheet(const db::StoredTournament& stored) {
    auto [programme, champion] = Told{stored};
    addOrderOfPlay(programme.chart, programme.order);
    return {programme.title,
            dotted({stored.occasion.name, stored.occasion.date, programme.terms, champion}),
            {},
            {Poster{{}, programme.chart}}};
}

std::vector<Block> accountOfTournament(const db::StoredTournament& stored) {
    const auto [programme, champion] = Told{stored};
    review::Table places{said(Phrase{"The tournament’s standings"}),
                         {{said(Phrase{"Place"})},
                          {said(Phrase{"Entrant"}), false, 4},
                          {said(Phrase{"Record"}), false, 5},
                          {said(Phrase{"Remark"}), false, 4}}};
    for (const tournament::PlaceListing& each : programme.places)
        places.rows.push_back({{each.place, each.name, each.record, each.remark}});
    return {Poster{dotted({programme.title, programme.terms, champion}), programme.chart}, places};
}

}  // namespace layon::reports
