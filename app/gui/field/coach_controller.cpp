#include "app/gui/field/coach_controller.h"

#include <QLocale>

#include "app/gui/shell/match_settings.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/drill/course.h"
#include "core/herald/chronicle.h"
#include "core/prompts/step_label.h"
#include "core/text/text.h"

namespace layon::gui {
namespace {

constexpr auto mistakesSetting = "mistakes";

}  // namespace

CoachController::~CoachController() {
    if (m_gated) m_gated->setGate({});
}

void CoachController::componentComplete() {
    connect(&app(), &App::matchChanged, this, &CoachController::openMatch);
    connect(&app(), &App::recorded, this, &CoachController::follow);
    connect(m_field, &FieldController::refusalChanged, this, [this] {
        if (!std::exchange(m_hasRefused, false)) noteMistake(m_field->refusal(), m_field->refusalRule());
    });
    openMatch();
}

void CoachController::openMatch() {
    const std::string id = app().match() ? app().match()->setup().id : "";
    m_course = id.empty() ? std::nullopt : parseCount(door().matchSetting(id, courseSetting));
    m_mistakes =
        m_course ? qstring(door().matchSetting(id, mistakesSetting)).split('\n', Qt::SkipEmptyParts) : QStringList{};
    m_cue.reset();
    m_course ? follow() : emit changed();
}

void CoachController::follow() {
    if (!m_course) return;
    m_gated = &recorder();
    m_gated->setGate([this](const Actions& tap) -> Checked {
        if (!m_cue) return {};
        Checked right = drill::checkTap(*app().match(), *m_cue, tap);
        m_hasRefused = !right;
        if (!right) noteMistake(sentence(m_cue->why), qstring(right.error().rule));
        return right;
    });

    const Match& match = *app().match();
    const std::optional<Action> next = drill::nextOnField(match, *m_course);
    m_cue = next ? std::optional{drill::cueFor(match, *next, qtTranslate())} : std::nullopt;
    const drill::Cue taught = m_cue && m_course == drill::firstLesson ? *m_cue : drill::Cue{};
    const Count progress = drill::lessonProgress(match);
    m_news = m_cue ? sentence(m_cue->news) : QString{};
    m_tip = sentence(taught.tip);
    m_why = sentence(taught.why);
    m_progress = m_tip.isEmpty() ? QString{}
                                 : tr("%1 of %2").arg(std::min(progress.used + 1, progress.limit)).arg(progress.limit);
    if (!m_cue) sumUp(match);
    emit changed();
}

// The same wrong tap twice running is one mistake.
void CoachController::noteMistake(const QString& why, const QString& rule) {
    if (!m_cue || why.isEmpty()) return;
    const QString line = m_news + ' ' + (rule.isEmpty() ? why : tr("%1 (Rule %2)").arg(why, rule));
    if (m_mistakes.endsWith(line)) return;
    m_mistakes << line;
    door().keepForMatch(app().match()->setup().id, mistakesSetting, m_mistakes.join('\n').toStdString());
}

void CoachController::sumUp(const Match& match) {
    const drill::Times times = drill::timesOf(match);
    const auto seconds = [](Millis time) {
        return QLocale{}.toString(static_cast<double>(time.count()) / 1000, 'f', 1);
    };
    m_times = {tr("Entries: %1, in %2").arg(times.taps).arg(qstring(herald::matchTime(times.total))),
               tr("Your usual time for one: %1 s").arg(seconds(times.usual))};
    if (times.slowestStep > 0)
        m_times << tr("The slowest, at %1 s: %2")
                       .arg(seconds(times.longest),
                            sentence(prompts::stepLabel(match, times.slowestStep, qtTranslate())));
}

}  // namespace layon::gui

#include "moc_coach_controller.cpp"
