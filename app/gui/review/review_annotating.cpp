// What a review adds to the record: notes, stars, diagrams, the story, and who really played.
#include <algorithm>

#include "app/gui/faces/face_words.h"
#include "app/gui/review/review_controller.h"
#include "app/recorder/recorder.h"
#include "app/translation/translation.h"
#include "core/review/headline.h"
#include "core/story/story.h"
#include "db/erase.h"

namespace layon::gui {
namespace {

db::Done eraseNote(const jobs::Workplace& place, const std::string& matchId, std::size_t step) {
    return db::erasePrivateNote(*place.archive, matchId, step);
}

}  // namespace

void ReviewController::showAnnotations() {
    const std::size_t step = annotatedStep(*m_match, shownStep());
    const Annotations::OfMoment& marks = m_annotations->at(step);
    const auto drawn =
        std::ranges::count_if(m_annotations->moments(), [](const auto& each) { return each.second.hasDiagram(); });
    m_momentTitle = sentence(review::headline(*m_match, step, record::Audience::Public, qtTranslate()).title);
    m_isStarred = marks.isStarred();
    m_hasDiagram = marks.hasDiagram();
    m_hasRoomForDiagram = std::cmp_less(drawn, story::mostDiagrams);
    m_isPrivateNote = privateNoteStep().has_value();
    for (const std::string& note : marks.publicNotes())
        m_heraldMarkup += " <i>“" + sentence(note).toHtmlEscaped() + "”</i>";
}

// The chosen entry, or else the latest that was put on it.
std::optional<std::size_t> ReviewController::privateNoteStep() const {
    const auto chosen = static_cast<std::size_t>(m_step);
    const auto* own = std::get_if<action::Note>(&m_match->steps()[chosen].entry.action);
    if (own && own->isPrivate && !own->text.empty()) return chosen;
    std::optional<std::size_t> latest;
    for (const auto& [step, note] : m_annotations->at(chosen).notes)
        if (note.isPrivate) latest = step;
    return latest;
}

void ReviewController::reopen() {
    const int step = m_step;
    open(m_matchId);
    goToStep(step);
}

void ReviewController::annotate(const Action& action, const std::function<void()>& done) {
    recorder().onceSaved(recorder().annotate(m_matchId.toStdString(), action), this,
                         [this, done](const db::Done& saved) {
                             if (!settle(saved)) return;
                             reopen();
                             if (done) done();
                         });
}

void ReviewController::annotateMoment(action::Note note, const std::function<void()>& done) {
    if (!m_match) return;
    m_step = static_cast<int>(annotatedStep(*m_match, shownStep()));
    note.number = m_match->steps()[static_cast<std::size_t>(m_step)].played;
    annotate(note, done);
}

void ReviewController::addNote(const QString& text, bool isPrivate) {
    annotateMoment({text.trimmed().toStdString(), isPrivate, action::NoteKind::Annotation}, [this] { emit noted(); });
}

void ReviewController::star(bool isStarred) {
    annotateMoment({"", false, isStarred ? action::NoteKind::Star : action::NoteKind::NoStar});
}

void ReviewController::chooseDiagram(bool hasDiagram) {
    annotateMoment({"", false, hasDiagram ? action::NoteKind::Diagram : action::NoteKind::NoDiagram});
}

void ReviewController::saveStory(const QString& text) {
    if (!m_match) return;
    annotate(m_annotations->storyNote(text.trimmed().toStdString()), [this] {
        m_story->show(*m_match, m_chances);
        emit storySaved();
    });
}

void ReviewController::sayWhoPlayed(int home, const QString& name, bool fromStart) {
    if (!m_match) return;
    annotate(action::Played{Home{Square::atIndex(static_cast<std::size_t>(home))}, name.toStdString(),
                            fromStart ? 0 : m_match->steps()[shownStep()].played},
             [this] { emit recast(); });
}

void ReviewController::erasePrivateNote() {
    const std::optional<std::size_t> step = m_match ? privateNoteStep() : std::nullopt;
    if (!step) return;
    m_isErasing = true;
    emit erasingChanged();
    m_job.run<eraseNote>(jobs::Access::Changes, {m_matchId.toStdString(), *step}, [this](const db::Done& erased) {
        m_isErasing = false;
        emit erasingChanged();
        reopen();
        settle(erased);
    });
}

}  // namespace layon::gui
