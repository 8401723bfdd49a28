#include "app/gui/marshal/marshal_controller.h"

#include "app/gui/shell/safety.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/marshal/questions.h"
#include "core/text/text.h"
#include "db/incidents.h"

namespace layon::gui {
namespace {

// Only someone who already has a place in the match can be refused.
QVariantMap closedNamesOn(const marshal::Page& page, const Match& match) {
    QVariantMap closed;
    for (const auto& [name, place] : page.placed) {
        const marshal::Response response = page.withText(name);
        const auto* recording = std::get_if<marshal::Recording>(&response);
        if (!recording) continue;
        if (const Result<Step> step = match.preview(recording->actions.front()); !step)
            closed.insert(qstring(name), said(step.error().why));
    }
    return closed;
}

}  // namespace

void MarshalController::attached() {
    connect(&app(), &App::recorded, this, &MarshalController::ask);
    connect(&app(), &App::matchChanged, this, &MarshalController::followMatch);
    m_matchId = recorder().match().setup().id;
}

// The same match is read again when someone signs in.
void MarshalController::followMatch() {
    if (app().hasArchive() && recorder().holds(m_matchId))
        ask();
    else
        emit finished();
}

QString MarshalController::refusal() const { return m_refusal ? tr("%1.").arg(said(m_refusal->why)) : QString{}; }

QString MarshalController::refusalRule() const { return m_refusal ? qstring(m_refusal->rule) : QString{}; }

void MarshalController::begin(TrayRowFace* row, int home) {
    if (row)
        m_trail.follow(marshal::next(marshal::showTrayRow, row->topic(), row->team()));
    else if (home >= 0)
        m_trail.follow(marshal::next(marshal::askWhoPlays, Home{Square::atIndex(static_cast<std::size_t>(home))}));
    ask();
}

void MarshalController::beginFighters(const Livery& team) {
    respond(marshal::next(marshal::showFighters, team.team.value_or(Team::White)));
}

void MarshalController::beginIncident(int home) {
    const auto piece = home < 0 ? std::nullopt : std::optional{Home{Square::atIndex(static_cast<std::size_t>(home))}};
    respond(marshal::next(marshal::askIncident, piece));
}

void MarshalController::ask() {
    const Match& match = recorder().match();
    m_hindrances = hindrancesIn(archive(), match.setup(), Role::Fighter);
    marshal::Trail::Showing showing = m_trail.ask(match, qtTranslate(), m_hindrances);
    const bool isAnother = showing.page.title != m_page.title;
    m_page = std::move(showing.page);
    m_face->show(m_page, app(), {match.setup(), [this](const marshal::Tile& tile) { choose(tile); }});
    m_closedNames = closedNamesOn(m_page, match);
    emit asked();
    setRefusal(std::move(showing.setback));
    if (isAnother) emit turned();
}

void MarshalController::back() {
    m_trail.back();
    ask();
}

void MarshalController::tapSquare(int square) {
    respond(marshal::tapSquare(m_page, Square::atIndex(static_cast<std::size_t>(square))));
}

void MarshalController::tapStep(int step) {
    if (m_page.withStep) respond(m_page.withStep(static_cast<std::size_t>(step)));
}

void MarshalController::giveText(const QString& text) {
    if (m_page.withText) respond(m_page.withText(text.trimmed().toStdString()));
}

void MarshalController::setOption(const QString& name, const QString& value) {
    if (m_page.withOption) respond(m_page.withOption(name.toStdString(), value.toStdString()));
}

void MarshalController::showRule(const QString& number) {
    respond(marshal::next(marshal::showRule, number.toStdString(), Phrase{}));
}

void MarshalController::explainRefusal() {
    if (m_refusal) respond(marshal::next(marshal::showRule, std::string{m_refusal->rule}, m_refusal->why));
}

void MarshalController::dismissRefusal() { setRefusal({}); }

// A closed tile already says why, so a tap on it gives the rule.
void MarshalController::choose(const marshal::Tile& tile) {
    respond(tile.response);
    if (tile.refusal() && !tile.refusal()->rule.empty()) explainRefusal();
}

void MarshalController::respond(const marshal::Response& response) {
    std::visit(
        Overloaded{[](std::monostate) {},
                   [this](const marshal::Next& next) {
                       m_trail.follow(next);
                       ask();
                   },
                   [this](const marshal::Recording& recording) { record(recording); },
                   [this](marshal::Rewind rewind) { report(recorder().rewindTo(rewind.step), marshal::Then::Close); },
                   [this](marshal::Redo) { report(recorder().redo(), marshal::Then::StayOpen); },
                   [this](const marshal::Errand& errand) { runErrand(errand); },
                   [this](const Refusal& refusal) { setRefusal(refusal); }},
        response);
}

// The incident is written first, so that it is never the part that is lost. If that fails, play must still go on.
void MarshalController::record(marshal::Recording recording) {
    const bool isForBook = (recording.incident || !recording.overruled.empty()) && !recorder().match().setup().practice;
    if (isForBook && !recording.actions.empty())
        if (const Result<Step> step = recorder().match().preview(recording.actions.front()); !step)
            return setRefusal(step.error());
    if (const db::Done noted = isForBook ? noteInBook(recording) : db::Done{}; !noted)
        emit app().warned(
            tr("That was not saved for the marshal’s report, so write it down. %1.").arg(noted.error().message));
    report(recorder().record(recording.actions), recording.then);
}

db::Done MarshalController::noteInBook(const marshal::Recording& recording) {
    const Setup setup = recorder().match().setup();
    const std::string time = timeOfDay(app());
    const db::Overrule overrule{time, recording.overruled, m_hindrances[nameKey(recording.overruled)]};
    return door().change([&](db::Archive& into) {
        const db::Done noted =
            recording.incident ? db::noteIncident(into, setup, time, *recording.incident) : db::Done{};
        return noted && !overrule.name.empty() ? db::noteOverrule(into, setup, overrule) : noted;
    });
}

void MarshalController::runErrand(const marshal::Errand& errand) {
    if (errand.to == marshal::Errand::To::Select) emit piecePicked(static_cast<int>(errand.piece->index()));
    if (errand.to == marshal::Errand::To::FinishBy) emit finishByWanted();
    if (errand.to == marshal::Errand::To::Computer) emit computerWanted();
    if (errand.to == marshal::Errand::To::Home) emit homeWanted();
}

// A failed save has its own banner, on the field.
void MarshalController::report(const db::Done& accepted, marshal::Then then) {
    recorder().onceSaved(accepted, this, [this, then](const db::Done& done) {
        if (done && then == marshal::Then::Close) {
            emit finished();
        } else if (done) {
            emit stayed();
        } else if (done.error().refusal) {
            setRefusal(done.error().refusal);
        } else if (!recorder().saveFailure()) {
            setRefusal(Refusal{Phrase{"%1", {done.error().message.toStdString()}}, {}});
        }
    });
}

void MarshalController::setRefusal(std::optional<Refusal> refusal) {
    m_refusal = std::move(refusal);
    emit refusalChanged();
}

}  // namespace layon::gui

#include "moc_marshal_controller.cpp"
