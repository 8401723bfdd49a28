#include "app/gui/field/computer_controller.h"

#include "app/gui/shell/match_for_job.h"
#include "app/gui/shell/match_settings.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/engine/search.h"
#include "core/prompts/step_label.h"

namespace layon::gui {
namespace {

db::Attempt<std::string> chooseAction(const jobs::Workplace& place, const std::string& text, int level,
                                      std::uint64_t seed) {
    return inJob(text).map([&](const Match& match) {
        engine::Effort effort = engine::effortAt(level, seed);
        effort.isStopped = place.isStopped;
        return spell(*engine::search(*match.now().game, effort).best);
    });
}

}  // namespace

void ComputerController::componentComplete() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ComputerController::playWhenReady);
    connect(&app(), &App::matchChanged, this, &ComputerController::openMatch);
    connect(&app(), &App::recorded, this, &ComputerController::follow);
    connect(m_field, &FieldController::computerWoken, this, &ComputerController::wake);
    openMatch();
}

std::optional<Team> ComputerController::decider() const {
    const Match* match = app().match();
    if (!match || match->prompt() == Prompt::Over || match->now().heldSince) return std::nullopt;
    const Decider decider = match->now().game->decider();
    return decider.is == Decider::Is::Team ? std::optional{decider.team} : std::nullopt;
}

void ComputerController::openMatch() {
    for (const Team team : bothTeams)
        m_levels[team] = app().match() ? computerLevel(door(), app().match()->setup().id, team) : 0;
    follow();
}

void ComputerController::setLevel(bool white, int level) {
    const Team team = white ? Team::White : Team::Black;
    m_levels[team] = level;
    door().keepForMatch(app().match()->setup().id, computerSetting(team), spell(level));
    wake();
}

void ComputerController::follow() {
    if (!isToDecide() || !m_waitsAfterUndo) return wake();
    const std::vector<Step>& steps = app().match()->steps();
    const auto latest =
        std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return !alwaysStands(step.entry.action); });
    latest->takesBack.empty() ? wake() : wait();
}

void ComputerController::forget() {
    m_job.abandon();
    m_timer.stop();
    m_chosen.reset();
    m_hint.clear();
    m_isWaiting = false;
    m_field->remind(FieldController::Topic::Computer, {});
}

void ComputerController::wait() {
    forget();
    m_isWaiting = true;
    m_field->remind(
        FieldController::Topic::Computer,
        prompts::Notice{
            "computer",
            tr("The computer waits").toStdString(),
            {tr("Undo more, or answer for it.").toStdString()},
            {"wake", tr("Let it play").toStdString(), {}, prompts::Errand{prompts::Errand::To::ComputerMoves}}});
    emit changed();
}

void ComputerController::wake() {
    forget();
    emit changed();
    if (!isToDecide()) return;
    m_timer.start(m_pause);
    think(m_levels[*decider()], [this](Action action) {
        action.byComputer = true;
        m_chosen = std::move(action);
        playWhenReady();
    });
}

void ComputerController::think(int level, const std::function<void(Action)>& then) {
    const Match& match = *app().match();
    const std::uint64_t seed = qChecksum(QByteArray::fromStdString(match.setup().id));
    m_job.run<chooseAction>(jobs::Access::None, {forJob(match), level, seed},
                            [this, then](const db::Attempt<std::string>& line) {
                                if (line) return then(*record::readAction(*line));
                                emit app().warned(line.error().message);
                                if (isToDecide()) wait();
                            });
}

// A failed save has its own banner.
void ComputerController::playWhenReady() {
    if (!m_chosen || m_timer.isActive()) return;
    recorder().onceSaved(recorder().record({*std::exchange(m_chosen, std::nullopt)}), this,
                         [this](const db::Done& saved) {
                             if (!saved && isToDecide()) wait();
                         });
}

void ComputerController::askForHint() {
    if (!canHint()) return;
    think(engine::highestLevel, [this](const Action& action) {
        const Match& match = *app().match();
        m_hint = sentence(prompts::adviceLabel(match, match.actionCount(), action, qtTranslate()));
        const auto* move = std::get_if<action::Move>(&action);
        m_field->remind(FieldController::Topic::Computer,
                        prompts::Notice{"computer",
                                        tr("A hint").toStdString(),
                                        {m_hint.toHtmlEscaped().toStdString()},
                                        {"follow hint", tr("Do that").toStdString(), {}, prompts::Recording{{action}}}},
                        move ? std::optional{prompts::Arrow{{move->from, move->to}, prompts::Arrow::Stroke::Dashed}}
                             : std::nullopt);
        emit changed();
    });
}

}  // namespace layon::gui

#include "moc_computer_controller.cpp"
