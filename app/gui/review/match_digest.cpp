#include "app/gui/review/match_digest.h"

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"
#include "core/catalog/words.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/review/headline.h"
#include "core/review/tables.h"
#include "core/review/timeline.h"

namespace layon::gui {
namespace {

constexpr std::size_t mostChampions = 3;

std::vector<TeamComparison> comparisonsOf(const Match& match, const review::MatchFigures& figures) {
    std::vector<TeamComparison> rows;
    for (const review::Comparison& each : review::compareTeams(match, figures, qtTranslate())) {
        const auto white = static_cast<double>(each.values[Team::White]);
        const double both = white + static_cast<double>(each.values[Team::Black]);
        rows.push_back({qstring(each.title), qstring(each.texts[Team::White]), qstring(each.texts[Team::Black]),
                        both > 0 ? white / both : -1});
    }
    return rows;
}

std::vector<Champion> championsOf(const Setup& setup, const review::MatchFigures& figures) {
    std::vector<Champion> rows;
    for (const review::Fighter& fighter : figures.fighters) {
        if (rows.size() == mostChampions || fighter.tally.combatsWon() == 0) break;
        const Person* person = personNamed(setup, fighter.name);
        rows.push_back({qstring(fighter.name), lookOf(setup, fighter.pieces.back()),
                        qstring(review::score(fighter.tally.combatsWon(), fighter.tally.combatsLost())),
                        person ? qstring(person->id) : QString{}});
    }
    return rows;
}

}  // namespace

void MatchDigest::show(const Match& match) {
    const Setup& setup = match.setup();
    const review::MatchFigures figures = review::figuresOf(match, qtTranslate());
    const review::Headline result = review::resultOf(match, qtTranslate());
    m_title = sentence(review::titleOf(setup, qtTranslate()));
    m_subtitle = tr("%1 · Turns: %2 · %3")
                     .arg(qstring(gameTitle(setup.game, qtTranslate())), QString::number(figures.turns),
                          qstring(herald::matchTime(figures.length)));
    m_occasionId = setup.occasion ? qstring(setup.occasion->id) : QString{};
    m_result = sentence(result.title);
    m_reason = sentence(result.detail);
    m_winner = lookOf(setup, result.piece).livery;
    showTeams(match);
    m_comparisons->show(comparisonsOf(match, figures));
    m_champions->show(championsOf(setup, figures));
    emit changed();
}

void MatchDigest::show(const review::Chances& chances) {
    m_chances = {chances.white.begin(), chances.white.end()};
    m_swings.clear();
    for (const review::Swing& swing : chances.swings) m_swings << static_cast<int>(swing.turn);
    emit assessed();
}

void MatchDigest::showTeams(const Match& match) {
    const std::vector<review::ChartPoint> points = review::chart(match);
    for (const Team team : bothTeams) {
        TeamDigest& digest = team == Team::White ? m_white : m_black;
        digest = {qstring(herald::teamName(match.setup(), team, qtTranslate())), liveryOf(match.setup(), team), {}};
        for (const review::ChartPoint& point : points) digest.standing.append(point.standing[team]);
    }

    const review::ChartScale scale = review::scaleOf(points);
    m_turns = scale.turns;
    m_turnsApart = scale.turnsApart;
    m_countsApart = scale.countsApart;
}

}  // namespace layon::gui

#include "moc_match_digest.cpp"
