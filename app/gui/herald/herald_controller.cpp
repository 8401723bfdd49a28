#include "app/gui/herald/herald_controller.h"

#include <algorithm>
#include <set>

#include "app/gui/faces/face_words.h"
#include "app/gui/herald/herald.h"
#include "app/gui/herald/herald_faces.h"
#include "app/recorder/recorder.h"
#include "core/prompts/overlay.h"

namespace layon::gui {
namespace {

constexpr std::size_t cardsShown = 2;

std::optional<ClockReading> clockOf(const Recorder& recorder) { return recorder.match().now().clock(recorder.now()); }

QString linesOf(const std::vector<herald::Text>& texts) {
    QStringList lines;
    for (const herald::Text& text : texts) lines << sentence(herald::written(text));
    return lines.join(texts.size() > 3 ? "  ·  " : "\n");
}

}  // namespace

void HeraldController::attached() {
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &HeraldController::tick);
    connect(&app(), &App::timeJumped, this, &HeraldController::tick);
    connect(&Herald::of(app()), &Herald::bulletinChanged, this, &HeraldController::follow);
    connect(this, &HeraldController::inksChanged, this, &HeraldController::showWords);
    connect(&Herald::of(app()).tournament(), &HeraldTournament::changed, this, &HeraldController::followTournament);
    follow();
    followTournament();
}

void HeraldController::followTournament() {
    const HeraldTournament::Programme& programme = Herald::of(app()).tournament().programme();
    m_hasTournament = programme.has_value();
    m_programme->show(programme.value_or(tournament::Programme{}));
    emit tournamentChanged();
}

void HeraldController::showVerse(int verse) {
    const Match* const match = app().match();
    if (!match) return;
    const Herald& source = Herald::of(app());
    if (m_verse == 0)
        m_verses = m_isOver ? herald::closing(*match, source.voice())
                            : herald::opening(*match, match->actionCount(), source.introductions(), source.voice());
    m_verse = verse >= 1 && verse <= verseCount() ? verse : 0;
    showBoard(m_verse == 0 ? Herald::of(app()).bulletin().call.candidates
                           : m_verses[static_cast<std::size_t>(m_verse - 1)].people);
    showWords();
}

void HeraldController::follow() {
    m_verse = 0;
    const Match* const match = app().match();
    if (!match) {
        emit changed();
        return;
    }
    const herald::Bulletin& bulletin = Herald::of(app()).bulletin();
    m_isOver = bulletin.view.prompt == Prompt::Over;
    m_isHeld = match->now().heldSince && !m_isOver;
    m_clockOwner = qstring(bulletin.clockOwner);
    m_clockPurpose = qstring(bulletin.clockPurpose);
    m_white = liveryOf(match->setup(), Team::White);
    m_black = liveryOf(match->setup(), Team::Black);
    m_candidates->show<HeraldPersonFace>(bulletin.call.candidates, match->setup());
    m_earlier->show<HeraldEarlierFace>(bulletin.before);
    m_teams->show<HeraldTeamFace>(bothTeams, *match, bulletin);
    showBoard(bulletin.call.candidates);
    m_clock->show(clockOf(recorder()));
    tick();
    emit liveriesChanged();
    showWords();
}

void HeraldController::showWords() {
    if (!hasMatch()) return;
    herald::Call call = Herald::of(app()).bulletin().call;
    if (m_verse > 0) {
        const herald::Verse& verse = m_verses[static_cast<std::size_t>(m_verse - 1)];
        call = {.cry = verse.text, .people = verse.people};
    }
    call.people.resize(std::min(call.people.size(), cardsShown));

    const QString progress = m_isOver ? tr("Closing, %1 of %2") : tr("Introductions, %1 of %2");
    m_heading = m_verse > 0 ? progress.arg(m_verse).arg(verseCount()) : qstring(call.heading);
    m_cryMarkup = markupOf(call.cry, call.people);
    m_aside = linesOf({call.aside, call.salutes}).trimmed();
    if (m_verse == 0) m_aside = (m_aside + '\n' + linesOf(Herald::of(app()).bulletin().patter)).trimmed();
    m_directions = linesOf(call.directions);
    m_people->show<HeraldPersonFace>(call.people, app().match()->setup());
    emit changed();
}

void HeraldController::showBoard(const std::vector<herald::Named>& marked) {
    const Match& match = *app().match();
    const View& view = Herald::of(app()).bulletin().view;
    prompts::Overlay overlay = prompts::overlayOf(view);
    for (const herald::Named& person : marked)
        if (person.piece && view[person.piece->home].onBoard())
            overlay.mark(view[person.piece->home].square, prompts::SquareMark::Choosable);
    m_board->show(match.setup(), view, overlay, match.steps().back().events);
}

void HeraldController::tick() {
    m_ticker.stop();
    if (!hasMatch()) return;
    m_clock->runOnTo(clockOf(recorder()));
    if (const auto wait = m_clock->untilNextSecond()) m_ticker.start(*wait);
}

// Whoever has no card has the pronunciation beside the name instead.
QString HeraldController::markupOf(const herald::Text& text, const std::vector<herald::Named>& onCards) const {
    std::set<std::string> given{""};
    for (const herald::Named& person : onCards) given.insert(person.pronunciation);
    QString markup;
    for (const herald::Span& span : text) {
        QString run = sentence(span.text).toHtmlEscaped();
        if (span.isName()) run = "<b>" + run + "</b>";
        if (span.team && !m_isHeld)
            run = "<font color=\"" + (*span.team == Team::White ? m_whiteInk : m_blackInk).name() + "\">" + run +
                  "</font>";
        markup += run;
        if (given.insert(span.pronunciation).second)
            markup += " <i>[" + qstring(span.pronunciation).toHtmlEscaped() + "]</i>";
    }
    return markup;
}

}  // namespace layon::gui

#include "moc_herald_controller.cpp"
