#include "app/gui/field/forecast_controller.h"

#include <QLocale>

#include "app/gui/shell/match_for_job.h"
#include "app/gui/shell/match_words.h"
#include "app/gui/shell/said.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "core/catalog/words.h"

namespace layon::gui {
namespace {

using Forecasts = std::vector<engine::Forecast>;

db::Attempt<Forecasts> lookAhead(const jobs::Workplace& place, const std::string& text,
                                 const std::vector<std::string>& shortcuts) {
    return inJob(text).map([&](const Match& match) {
        const engine::Trials trials{.isStopped = place.isStopped};
        Forecasts forecasts{engine::forecast(match, trials)};
        for (const std::string& line : shortcuts)
            forecasts.push_back(
                engine::forecastAfter(match, *record::readAction(line), trials).value_or(forecasts.front()));
        return forecasts;
    });
}

// To five minutes, since it is known no better.
QString timeAfter(const QDateTime& now, int seconds) {
    constexpr int step = 5 * 60;
    const QTime time = now.addSecs(seconds + step / 2).time();
    return QLocale{}.toString(time.addSecs(-(time.msecsSinceStartOfDay() / 1000 % step)), QStringLiteral("H:mm"));
}

QString rangeOf(const engine::Forecast& forecast, const QDateTime& now) {
    const QString from = timeAfter(now, forecast.soonest);
    const QString to = timeAfter(now, forecast.latest);
    return from == to ? from : from + u'–' + to;
}

}  // namespace

void ForecastController::componentComplete() {
    connect(m_time, &TimeController::changed, this, &ForecastController::consider);
    connect(this, &ForecastController::watchedChanged, this, &ForecastController::consider);
    consider();
}

void ForecastController::consider() {
    const Match* match = app().match();
    const bool isWanted = match && match->game().has.combats && match->prompt() != Prompt::Over &&
                          (m_isWatched || m_time->finish().isValid());
    if (!isWanted) {
        m_job.abandon();
        m_asked = {};
        m_forecasts.clear();
        return show();
    }

    const bool isFinal =
        match->prompt() != Prompt::Move && match->view().combat.value_or(Combat{}).kind == CombatKind::Final;
    if (renew(std::tie(m_asked),
              Asked{match->setup().id, match->now().game->turnNumber(), match->now().options, isFinal, m_isWatched})) {
        const Actions shortcuts =
            m_isWatched ? engine::shortcutsOf(*match, tr("Out of time").toStdString()) : Actions{};
        std::vector<std::string> lines;
        for (const Action& shortcut : shortcuts) lines.push_back(spell(shortcut));
        m_shortcuts.clear();
        listShortcuts();
        m_job.abandon();
        m_job.run<lookAhead>(jobs::Access::None, {forJob(*match), lines},
                             [this, shortcuts](const db::Attempt<Forecasts>& found) {
                                 m_forecasts = found.value_or(Forecasts{});
                                 m_shortcuts = found ? shortcuts : Actions{};
                                 show();
                                 listShortcuts();
                             });
    }
    show();
}

void ForecastController::show() {
    const QDateTime now = app().time().date();
    const bool isKnown = !m_forecasts.empty();
    const bool overruns =
        isKnown && m_time->finish().isValid() && now.addSecs(m_forecasts.front().middle) > m_time->finish();
    if (!renew(std::tie(m_range, m_overruns), isKnown ? rangeOf(m_forecasts.front(), now) : QString{}, overruns))
        return;
    emit changed();

    if (!overruns) return m_field->remind(FieldController::Topic::Overrun, {});
    m_field->remind(
        FieldController::Topic::Overrun,
        prompts::Notice{"clock",
                        tr("Likely to overrun").toStdString(),
                        {tr("It should end <b>%1</b>.").arg(m_range.toHtmlEscaped()).toStdString()},
                        {"shorten", tr("Shorten…").toStdString(), {}, prompts::Errand{prompts::Errand::To::FinishBy}}});
}

void ForecastController::listShortcuts() {
    std::vector<Choice> rows;
    for (std::size_t index = 0; index < m_shortcuts.size(); ++index) {
        const engine::Forecast& after = m_forecasts[index + 1];
        const int saved = m_forecasts.front().middle - after.middle;
        if (saved < 60) continue;
        const auto* house = std::get_if<action::House>(&m_shortcuts[index]);
        const QString value = house ? qstring(optionValueLabel(house->option, house->value, qtTranslate())) : QString{};
        const QString label = !house                             ? tr("The final combat, now")
                              : house->option == option::victory ? tr("Play to %1").arg(value)
                                                                 : tr("A move clock of %1").arg(value);
        rows.push_back(
            {static_cast<int>(index),
             !house ? "final-combat" : qstring(house->option == option::victory ? house->value : house->option), label,
             tr("Saves about %1. Likely end: %2").arg(roughLength(saved), rangeOf(after, app().time().date()))});
    }
    m_rows->show(std::move(rows));
}

void ForecastController::take(int shortcut) {
    if (shortcut >= std::ssize(m_shortcuts)) return;
    recorder().onceSaved(recorder().record({m_shortcuts[static_cast<std::size_t>(shortcut)]}), this,
                         [this](const db::Done& saved) {
                             if (saved)
                                 emit taken();
                             else if (!recorder().saveFailure())
                                 emit app().warned(saved.error().message);
                         });
}

}  // namespace layon::gui

#include "moc_forecast_controller.cpp"
