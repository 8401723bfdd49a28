#include "app/phones/replay_state.h"

#include <QHash>
#include <QJsonDocument>
#include <algorithm>

#include "app/phones/field_state.h"
#include "app/phones/json.h"
#include "app/phones/page_files.h"
#include "core/herald/call.h"
#include "core/herald/chronicle.h"
#include "core/match/annotations.h"
#include "core/review/headline.h"
#include "core/review/log.h"

namespace layon::phones {
namespace {

// One moment is much like the last, so each value is listed once, and an array or an object holds its parts' places.
class Pool {
public:
    qsizetype add(QJsonValue value) {
        if (value.isArray()) value = arrayOf(value.toArray(), [this](const QJsonValue& part) { return add(part); });
        if (value.isObject()) {
            QJsonObject places = value.toObject();
            for (QJsonValueRef part : places) part = add(part);
            value = places;
        }
        qsizetype& after = m_places[QJsonDocument{QJsonArray{value}}.toJson(QJsonDocument::Compact)];
        if (after == 0) after = (m_values << value).size();
        return after - 1;
    }

    QByteArray json() const { return QJsonDocument{m_values}.toJson(QJsonDocument::Compact); }

private:
    QHash<QByteArray, qsizetype> m_places;
    QJsonArray m_values;
};

QJsonObject frameOf(const Match& match, const review::Happening& happening, const Annotations::OfMoment& marks,
                    const Translate& translate) {
    const Moment& moment = match.steps()[happening.step].after;
    const View view = moment.view();
    const FieldState field{match, happening.step, view, translate};
    const herald::Call call = herald::callAt(match, happening.step, {.translate = translate});
    const review::Headline headline = review::headline(match, happening.step, record::Audience::Public, translate);

    QJsonArray fighters;
    for (const Home home : review::piecesIn(match.steps()[happening.step])) fighters << field.fighterId(home);
    const Phrase when =
        happening.turnNumber == 0 ? Phrase{"Before play"} : Phrase{"Turn %1", {spell(happening.turnNumber)}};
    return {{"turn", happening.turnNumber},
            {"when", string(say(when, translate))},
            {"time", string(herald::matchTime(moment.at))},
            {"title", string(headline.title)},
            {"detail", string(headline.detail)},
            {"call", spansOf(call.brief)},
            {"isKey", happening.weight == review::Weight::TurningPoint},
            {"isStarred", marks.isStarred()},
            {"notes", arrayOf(marks.publicNotes(), string)},
            {"fighters", fighters},
            {"squares", field.squares()},
            {"teams", arrayOf(bothTeams, [&](Team team) { return field.team(team); })}};
}

}  // namespace

QByteArray replayState(const Match& match, const review::Chances& chances, const Translate& translate) {
    const Annotations annotations{match};
    QJsonArray frames;
    for (review::Happening happening : review::logOf(match, review::Detail::Blows)) {
        if (std::ranges::count(chances.swings, happening.step, &review::Swing::step) > 0)
            happening.weight = review::Weight::TurningPoint;
        frames << frameOf(match, happening, annotations.at(happening.step), translate);
    }

    const std::vector<review::ChartPoint> points = review::chart(match);
    const auto standing = [&](Team team) {
        return arrayOf(points, [team](const review::ChartPoint& point) { return point.standing[team]; });
    };
    const review::Headline result = review::resultOf(match, translate);
    Pool pool;
    pool.add(QJsonObject{{"title", string(review::titleOf(match.setup(), translate))},
                         {"result", string(result.title)},
                         {"reason", string(result.detail)},
                         {"kit", kit()},
                         {"frames", frames},
                         {"standing", arrayOf(bothTeams, standing)},
                         {"most", review::scaleOf(points).most},
                         {"chances", arrayOf(chances.white, [](double white) { return qRound(100 * white); })}});
    return pool.json();
}

}  // namespace layon::phones
