#include "app/gui/field/field_controller.h"

#include <algorithm>
#include <span>

#include "app/gui/faces/face_words.h"
#include "app/gui/herald/herald.h"
#include "app/recorder/recorder.h"
#include "app/translation/translation.h"
#include "core/herald/call.h"
#include "core/lineup/plans.h"
#include "core/match/pairing_tag.h"
#include "core/prompts/step_label.h"
#include "core/review/headline.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

constexpr auto turnsSetting = "board-turns";

QString labelOf(const Match& match, const std::vector<std::size_t>& steps) {
    return steps.empty() ? QString{} : sentence(prompts::stepLabel(match, steps.front(), qtTranslate()));
}

// A mark, a hold or a note leaves the same question standing.
bool asksAnew(const View& before, const View& after) {
    const auto rounds = [](const View& view) { return view.combat ? view.combat->rounds : -1; };
    return before.prompt != after.prompt || before.turnNumber != after.turnNumber || before.subject != after.subject ||
           rounds(before) != rounds(after);
}

}  // namespace

void FieldController::attached() {
    connect(&app(), &App::matchChanged, this, &FieldController::openMatch);
    connect(&app(), &App::recorded, this, &FieldController::follow);
    connect(&Herald::of(app()), &Herald::voiceChanged, this, [this] {
        if (app().match()) showMatch({});
    });
    openMatch();
}

void FieldController::openMatch() {
    if (!app().match()) return;
    const Setup& setup = match().setup();
    if (renew(std::tie(m_matchId), qstring(setup.id))) {  // Else it has only been read again.
        m_draft = {};
        m_quarterTurns = qstring(door().matchSetting(setup.id, turnsSetting)).toInt() & 3;
        emit turned();
    }
    m_occasionId = setup.occasion ? qstring(setup.occasion->id) : QString{};
    m_title = sentence(review::titleOf(setup, qtTranslate()));
    showMatch({});
}

void FieldController::follow(std::size_t firstStep) {
    const std::vector<Step>& steps = match().steps();
    const auto leavesTheGameAlone = [](const Step& step) { return alwaysStands(step.entry.action); };
    if (!std::ranges::all_of(std::span{steps}.subspan(firstStep), leavesTheGameAlone))
        m_draft = std::exchange(m_draftAfterSaving, {});
    dismissRefusal();
    showMatch(steps.back().events);

    const View before = steps[firstStep - 1].after.view();
    const View after = match().view();
    if (std::holds_alternative<action::Undo>(steps[firstStep].entry.action) || asksAnew(before, after))
        emit movedOn(before.prompt != Prompt::Move || after.prompt != Prompt::Move);
}

void FieldController::showMatch(const Events& events) {
    if (!match().now().heldSince) {
        m_holdDraft = {};
        m_showsResults = false;
    }
    prompts::NameTags names = prompts::nameTagsAt(match(), match().actionCount());
    m_hasNames = std::ranges::any_of(names, [](const prompts::NameTag& tag) { return !tag.name.empty(); });
    m_board->setNames(std::move(names));

    const View view = match().view();
    showQuestion(view, events);
    m_whiteTray->show(match().setup(), view, Team::White);
    m_blackTray->show(match().setup(), view, Team::Black);

    m_prompt = qstring(view.prompt);
    m_isOver = view.prompt == Prompt::Over;
    m_turn = view.turnNumber;
    m_heraldMarkup = markupOf(herald::currentCall(match(), Herald::of(app()).voice()).brief);
    m_undoLabel = labelOf(match(), match().undoTap());
    m_redoLabel = labelOf(match(), match().redoTap());
    m_isHeld = match().now().heldSince.has_value();
    emit changed();
}

void FieldController::showQuestion(const View& view, const Events& events) {
    m_question = showsHold() ? prompts::askHold(match(), m_holdDraft, qtTranslate())
                             : prompts::ask(match(), m_draft, qtTranslate());
    addReminders();
    m_board->show(match().setup(), view, m_question.overlay, events);

    const auto [kind, isNew] = m_faceOfKind.try_emplace({view.prompt, m_question.shape});
    QuestionFace*& face = kind->second;
    if (isNew) face = new QuestionFace{this};
    face->show(m_question, {match().setup(), [this](const prompts::Response& response) { answer(response); }});
    if (std::exchange(m_questionFace, face) != face) emit questionChanged();
    if (isNew) m_questionFaces->append(face);
}

void FieldController::remind(Topic topic, std::optional<prompts::Notice> notice, std::optional<prompts::Arrow> arrow) {
    if (notice)
        m_reminders.insert_or_assign(topic, std::pair{std::move(*notice), std::move(arrow)});
    else if (m_reminders.erase(topic) == 0)
        return;
    if (app().match()) showQuestion(match().view(), {});
}

void FieldController::addReminders() {
    constexpr std::size_t room = 2;
    if (match().now().heldSince || match().prompt() == Prompt::Over) return;
    for (const auto& [topic, reminder] : m_reminders) {
        if (reminder.second) m_question.overlay.arrows.push_back(*reminder.second);
        const bool isItsTime = !m_draft.selected && m_draft.aim == prompts::Draft::Aim::None &&
                               (topic == Topic::Computer || match().prompt() == Prompt::Move);
        if (isItsTime && m_question.notices.size() < room) m_question.notices.push_back(reminder.first);
    }
}

bool FieldController::lift(int square) {
    const Square lifted = Square::atIndex(static_cast<std::size_t>(square));
    if (m_draft.selected == lifted) return true;
    const prompts::Response response = prompts::tapSquare(match(), m_question, lifted, qtTranslate());
    const auto* draft = std::get_if<prompts::Draft>(&response);
    if (!draft || draft->selected != lifted) return false;
    respond(response);
    return true;
}

void FieldController::tapSquare(int square) {
    respond(prompts::tapSquare(match(), m_question, Square::atIndex(static_cast<std::size_t>(square)), qtTranslate()));
}

void FieldController::tapPiece(int home) {
    respond(
        prompts::tapPiece(match(), m_question, Home{Square::atIndex(static_cast<std::size_t>(home))}, qtTranslate()));
}

void FieldController::chooseNth(int index) {
    if (index < std::ssize(m_question.choices))
        answer(prompts::Response{m_question.choices[static_cast<std::size_t>(index)].response});
}

void FieldController::dropDraft() { respond(prompts::Draft{}); }

void FieldController::answer(const prompts::Response& response) {
    const auto* draft = std::get_if<prompts::Draft>(&response);
    const bool setsASwitch = draft && draft->opening;
    respond(response);
    if (std::holds_alternative<prompts::Recording>(response) || (draft && !setsASwitch)) emit movedOn(false);
}

void FieldController::respond(const prompts::Response& response) {
    dismissRefusal();
    std::visit(Overloaded{[this](const prompts::Draft& draft) {
                              (showsHold() ? m_holdDraft : m_draft) = draft;
                              showQuestion(match().view(), {});
                          },
                          [this](const prompts::Recording& recording) {
                              m_draftAfterSaving = recording.then;
                              report(recorder().record(recording.actions));
                          },
                          [this](const Refusal& refusal) { refuse(refusal); },
                          [this](const prompts::Errand& errand) { runErrand(errand); }},
               response);
}

void FieldController::runErrand(const prompts::Errand& errand) {
    using enum prompts::Errand::To;
    if (errand.to == Review || errand.to == Export) emit reviewWanted(errand.to == Export);
    if (errand.to == FinishBy) emit finishWanted();
    if (errand.to == ComputerMoves) emit computerWoken();
    if (errand.to == Rematch) emit rematchWanted();
    if (errand.to == NewMatch) emit newMatchWanted();
    if (errand.to == Tournament) return leaveForTournament();
    if (errand.to == Assign) emit fighterWanted(static_cast<int>(errand.piece->index()));
    if (errand.to == prompts::Errand::To::Incident)
        emit incidentWanted(errand.piece ? static_cast<int>(errand.piece->index()) : -1);
    if (errand.to != Results) return;
    m_showsResults = true;
    showQuestion(match().view(), {});
    emit movedOn(false);
}

// Whoever came late has a place in the team's next match.
void FieldController::leaveForTournament() {
    const Setup played = withLateArrivals(match());
    if (played != match().setup()) std::ignore = door().change(db::keepLineups, played);
    emit tournamentWanted(qstring(pairingOf(played)->tournamentId));
}

void FieldController::undo() { report(recorder().undo()); }

void FieldController::redo() {
    report(recorder().redo());
    emit movedOn(false);
}

void FieldController::toggleHold() {
    report(recorder().record({m_isHeld ? Action{action::Continue{}} : action::Hold{}}));
}

void FieldController::turnBoard() {
    m_quarterTurns = (m_quarterTurns + 1) % 4;
    emit turned();
    door().keepForMatch(match().setup().id, turnsSetting, std::to_string(m_quarterTurns));
}

// A failed save has its own banner.
void FieldController::report(const db::Done& accepted) {
    recorder().onceSaved(accepted, this, [this](const db::Done& saved) {
        m_draftAfterSaving = {};
        if (saved) return;
        if (saved.error().refusal)
            refuse(*saved.error().refusal);
        else if (!recorder().saveFailure())
            refuse({Phrase{"%1", {saved.error().message.toStdString()}}, {}});
    });
}

void FieldController::refuse(const Refusal& refusal) {
    m_refusal = tr("%1.").arg(sentence(say(refusal.why, qtTranslate())));
    m_refusalRule = qstring(std::string{refusal.rule});
    emit refusalChanged();
}

void FieldController::dismissRefusal() {
    if (m_refusal.isEmpty()) return;
    m_refusal.clear();
    emit refusalChanged();
}

}  // namespace layon::gui

#include "moc_field_controller.cpp"
