#include "app/gui/review/match_digest.h"

#include "app/gui/field/face_words.h"
#include "app/translation/translation.h"
#include "core/catalog/words.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/review/headline.h"
#include "core/review/tables.h"
#include "core/review/timeline.h"

namespace layon::gui {
namespace {

constexpr qsizetype mostChampions = 3;

RosterRows::Rows comparisonsOf(const Match& match, const review::MatchFigures& figures) {
    RosterRows::Rows rows;
    for (const review::Comparison& each : review::compareTeams(match, figures, qtTranslate())) {
        const auto white = static_cast<double>(each.values[Team::White]);
        const double both = white + static_cast<double>(each.values[Team::Black]);
        rows.push_back({shown(each.title), shown(each.texts[Team::White]), shown(each.texts[Team::Black]),
                        both > 0 ? white / both : -1});
    }
    return rows;
}

RosterRows::Rows championsOf(const Setup& setup, const review::MatchFigures& figures) {
    RosterRows::Rows rows;
    for (const review::Fighter& fighter : figures.fighters) {
        if (rows.size() == mostChampions || fighter.tally.combatsWon() == 0) break;
        const Person* person = personNamed(setup, fighter.name);
        rows.push_back({shown(fighter.name), figureOf(setup, fighter.pieces.back()),
                        shown(review::score(fighter.tally.combatsWon(), fighter.tally.combatsLost())),
                        person ? shown(person->id) : QString{}});
    }
    return rows;
}

}  // namespace

void MatchDigest::show(const Match& match) {
    const Setup& setup = match.setup();
    const review::MatchFigures figures = review::figuresOf(match, qtTranslate());
    const review::Headline result = review::resultOf(match, qtTranslate());
    m_title = shown(review::titleOf(setup, qtTranslate()));
    m_subtitle = tr("%1 · Turns: %2 · %3")
                     .arg(shown(gameTitle(setup.game, qtTranslate())), QString::number(figures.turns),
                          shown(herald::matchTime(figures.length)));
    m_eventId = setup.occasion ? shown(setup.occasion->id) : QString{};
    m_result = shown(result.title);
    m_reason = shown(result.detail);
    m_winner = result.figure ? figureOf(setup, *result.figure) : QString{};
    m_teams.clear();
    m_tinctures.clear();
    for (const Team team : bothTeams) {
        m_teams.append(shown(herald::teamName(setup, team, qtTranslate())));
        m_tinctures.append(shown(colourOf(setup, team)));
    }
    showChart(match);
    m_comparisons->show(comparisonsOf(match, figures));
    m_champions->show(championsOf(setup, figures));
    emit changed();
}

void MatchDigest::showChart(const Match& match) {
    const std::vector<review::ChartPoint> points = review::chart(match);
    m_whiteStanding.clear();
    m_blackStanding.clear();
    for (const review::ChartPoint& point : points) {
        m_whiteStanding.append(point.standing[Team::White]);
        m_blackStanding.append(point.standing[Team::Black]);
    }
    const review::ChartScale scale = review::scaleOf(points);
    m_turns = scale.turns;
    m_turnsApart = scale.turnsApart;
    m_countsApart = scale.countsApart;
}

}  // namespace layon::gui

#include "moc_match_digest.cpp"
