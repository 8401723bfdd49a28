#include "app/gui/review/review_controller.h"

#include <algorithm>

#include "app/gui/faces/face_words.h"
#include "app/gui/herald/herald.h"
#include "app/gui/shell/match_for_job.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/herald/call.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/prompts/overlay.h"
#include "core/review/rules.h"
#include "db/matches.h"
#include "db/merge.h"

namespace layon::gui {
namespace {

db::Attempt<review::Chances> assessMatch(const jobs::Workplace& place, const std::string& text) {
    return inJob(text).map([&](const Match& match) { return review::chancesOf(match, place.isStopped); });
}

}  // namespace

void ReviewController::attached() { connect(this, &ReviewController::listingChanged, this, &ReviewController::list); }

void ReviewController::open(const QString& matchId) {
    if (matchId.isEmpty()) return;
    m_matchId = matchId;
    db::Attempt<Match> match = recorder().latest(matchId.toStdString());
    if (match)
        show(std::move(*match));
    else
        settle(db::failureOf(match));
}

void ReviewController::openLink(bool fromLink) {
    m_isFromLink = fromLink;
    if (const Match* linked = app().linkedMatch(); fromLink && linked) show(*linked);
}

void ReviewController::show(Match match) {
    m_match = std::make_shared<const Match>(std::move(match));
    m_annotations = std::make_shared<const Annotations>(*m_match);
    m_turnEnds = review::chart(*m_match);
    m_step = static_cast<int>(m_match->actionCount());
    m_digest->show(*m_match);
    assess();
    list();
    emit opened();
}

// Opened again, a match has only gained a note or a name, so its chances stand meanwhile.
void ReviewController::assess() {
    if (m_chances.white.size() != m_turnEnds.size()) m_digest->show(m_chances = {});
    m_assessing.abandon();
    m_assessing.run<assessMatch>(jobs::Access::None, {forJob(*m_match)},
                                 [this](const db::Attempt<review::Chances>& found) {
                                     if (!found) return void(settle(db::failureOf(found)));
                                     m_digest->show(m_chances = *found);
                                     if (!m_chances.swings.empty()) list();
                                     if (m_isStoryWanted) m_story->show(*m_match, m_chances);
                                 });
}

void ReviewController::list() {
    if (!m_match) return;
    m_stops = review::timeline(*m_match, m_withCorrections);
    for (review::Happening& stop : m_stops)
        if (std::ranges::count(m_chances.swings, stop.step, &review::Swing::step) > 0)
            stop.weight = review::Weight::TurningPoint;
    m_listed = m_stops;
    std::erase_if(m_listed, [&](const review::Happening& each) {
        const Annotations::OfMoment& marks = m_annotations->at(each.step);
        if (marks.isStarred() || marks.hasDiagram() || !marks.publicNotes().empty() ||
            (m_filter == Notes && !marks.notes.empty()))
            return false;
        if (m_withCorrections && (each.isCorrection || each.isUndone)) return false;
        return m_filter == KeyMoments ? each.weight == review::Weight::Routine : m_filter == Notes && !each.isNote;
    });
    const auto audience = m_filter == Notes ? record::Audience::Marshal : record::Audience::Public;
    m_timeline->replace(m_listed.size(), [match = m_match, listed = m_listed, audience, chances = m_chances,
                                          annotations = m_annotations](std::size_t index) {
        return QVariant::fromValue(timelineEntry(*match, listed, index, audience, chances, *annotations));
    });
    goToStep(m_step);
}

void ReviewController::goToStop(int stop) {
    if (!m_match) return;
    const int before = std::exchange(m_stop, std::clamp(stop, 0, lastStop()));
    const review::Happening& happening = m_stops[static_cast<std::size_t>(m_stop)];
    const Step& step = m_match->steps()[happening.step];
    m_step = static_cast<int>(happening.step);
    const Moment& moment = m_match->steps()[shownStep()].after;
    const View view = moment.view();

    m_board->setNames(prompts::nameTagsAt(*m_match, shownStep()));
    prompts::Overlay overlay = prompts::overlayOf(view);
    for (const review::Swing& swing : m_chances.swings) {
        if (swing.step != happening.step || swing.better.empty()) continue;
        const Action better = *record::readAction(swing.better);
        if (const auto* move = std::get_if<action::Move>(&better))
            overlay.arrows.push_back({{move->from, move->to}, prompts::Arrow::Stroke::Dashed});
    }
    m_board->show(m_match->setup(), view, overlay, m_stop == before + 1 ? step.events : Events{});
    m_whiteTray->show(m_match->setup(), view, Team::White);
    m_blackTray->show(m_match->setup(), view, Team::Black);
    m_clock->show(moment.clock());
    m_row = static_cast<int>(std::ranges::upper_bound(m_listed, happening.step, {}, &review::Happening::step) -
                             m_listed.begin()) -
            1;
    m_turn = happening.turnNumber;
    m_time = qstring(herald::matchTime(step.after.at));
    m_heraldMarkup = markupOf(herald::callAt(*m_match, happening.step, Herald::of(app()).voice()).brief);
    m_rules.clear();
    for (const std::string_view rule : review::rulesBehind(*m_match, happening.step)) m_rules.append(qstring(rule));
    m_isKeyMoment = happening.weight != review::Weight::Routine;
    showAnnotations();
    m_isHeld = step.after.heldSince.has_value();
    m_isOver = view.prompt == Prompt::Over;
    emit moved();
}

// A note or a hold made at a moment that was later undone shows the moment that stands.
std::size_t ReviewController::shownStep() const {
    const auto step = static_cast<std::size_t>(m_step);
    const std::size_t standing = review::standingStep(*m_match, step);
    const bool isSameGame = m_match->steps()[step].after.game == m_match->steps()[standing].after.game;
    return m_withCorrections || isSameGame ? step : standing;
}

void ReviewController::goToStep(int step) {
    const auto next = std::ranges::upper_bound(m_stops, static_cast<std::size_t>(step), {}, &review::Happening::step);
    goToStop(static_cast<int>(next - m_stops.begin()) - 1);
}

void ReviewController::goToTurn(int turn) {
    if (m_turnEnds.empty()) return;
    const std::size_t index = std::min(static_cast<std::size_t>(std::max(turn, 0)), m_turnEnds.size() - 1);
    goToStep(static_cast<int>(m_turnEnds[index].step));
}

void ReviewController::writeChronicle() {
    if (!m_match) return;
    m_isStoryWanted = true;
    m_chronicle->show(chronicleOf(*m_match));
    m_story->show(*m_match, m_chances);
}

QVariantList ReviewController::pieces(bool atStart) const {
    if (!m_match) return {};
    const Moment& moment = m_match->steps()[atStart ? 0 : shownStep()].after;
    std::vector<Piece> sorted{moment.game->board().pieces().begin(), moment.game->board().pieces().end()};
    std::ranges::stable_sort(sorted, {}, [](const Piece& piece) { return std::pair{piece.team, piece.kind}; });
    QVariantList choices;
    for (const Piece& piece : sorted) {
        const std::string& name = moment.lineup->fighter(piece.home);
        choices << QVariant::fromValue(
            Choice{static_cast<int>(piece.home.index()), qstring(spell(piece.home)),
                   name.empty() ? tr("Unnamed") : qstring(name),
                   sentence(herald::capitalised(herald::pieceName(*m_match, piece, qtTranslate())))});
    }
    return choices;
}

void ReviewController::playOn() {
    if (!m_match) return;
    recorder().onceSaved(recorder().playOnFrom(*m_match, shownStep()), this, [this](const db::Done& saved) {
        if (settle(saved)) emit playedOn();
    });
}

void ReviewController::keepInArchive() {
    if (!m_match) return;
    const auto merged = door().change(db::mergeMatch, *m_match);
    if (merged)
        emit kept(qstring(merged->id));
    else
        settle(db::failureOf(merged));
}

bool ReviewController::settle(const db::Done& done) {
    m_problem = done ? QString{} : done.error().message;
    emit problemChanged();
    return done.has_value();
}

}  // namespace layon::gui

#include "moc_review_controller.cpp"
