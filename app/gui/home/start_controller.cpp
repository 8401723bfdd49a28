#include "app/gui/home/start_controller.h"

#include "app/gui/shell/match_settings.h"
#include "app/gui/shell/said.h"
#include "app/gui/shell/sample_match.h"
#include "app/recorder/recorder.h"
#include "core/drill/course.h"
#include "db/merge.h"

namespace layon::gui {
namespace {

constexpr auto lastDrillSetting = "last-drill";

}  // namespace

int StartController::nextDrill() const { return qstring(door().setting(lastDrillSetting)).toInt() + 1; }

void StartController::drill(int course) {
    if (course != drill::firstLesson) door().keep(lastDrillSetting, spell(course));
    begin(drill::setupOf(course, sampleMatch().setup(), qtTranslate()), {{courseSetting, spell(course)}});
}

void StartController::practise() {
    Setup setup = sampleMatch().setup();
    setup.id.clear();
    setup.started.clear();
    setup.title = tr("Practice match").toStdString();
    begin(setup, {});
}

void StartController::playAtTable(const QString& game, const QVariantMap& options, int whiteLevel, int blackLevel) {
    Setup setup{.game = game.toStdString(), .practice = whiteLevel + blackLevel > 0};
    for (const auto& [name, value] : options.asKeyValueRange())
        setup.options[name.toStdString()] = value.toString().toStdString();
    std::map<std::string, std::string> settings{{tableSetting, "1"}};
    for (const Team team : bothTeams) {
        const int level = team == Team::White ? whiteLevel : blackLevel;
        setup.teams[team].colour = team == Team::White ? Tincture::Argent : Tincture::Sable;
        if (level == 0) continue;
        setup.teams[team].name = tr("Computer, level %1").arg(level).toStdString();
        settings[computerSetting(team)] = spell(level);
    }
    begin(setup, settings);
}

void StartController::playAgain() {
    const Setup& played = recorder().match().setup();
    QVariantMap options;
    for (const auto& [name, value] : played.options) options[qstring(name)] = qstring(value);
    playAtTable(qstring(played.game), options, computerLevel(door(), played.id, Team::Black),
                computerLevel(door(), played.id, Team::White));
}

QString StartController::sampleToWatch() {
    const auto merged = door().change(db::mergeMatch, sampleMatch());
    if (!merged) complain(merged.error().message);
    return merged ? qstring(merged->id) : QString{};
}

void StartController::begin(const Setup& setup, const std::map<std::string, std::string>& settings) {
    recorder().onceSaved(recorder().begin(setup), this, [this, settings](const db::Done& begun) {
        if (!begun) return complain(begun.error().message);
        for (const auto& [key, value] : settings) door().keepForMatch(recorder().match().setup().id, key, value);
        emit started();
    });
}

void StartController::complain(const QString& problem) {
    m_problem = problem;
    emit problemChanged();
}

}  // namespace layon::gui

#include "moc_start_controller.cpp"
