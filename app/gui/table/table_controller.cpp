#include "app/gui/table/table_controller.h"

#include <algorithm>

#include "app/gui/shell/match_settings.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/catalog/words.h"
#include "core/engine/search.h"
#include "core/herald/names.h"
#include "core/prompts/table.h"
#include "core/review/headline.h"

namespace layon::gui {
namespace {

Team teamOf(const SeatFace* seat) { return seat->isWhite ? Team::White : Team::Black; }

}  // namespace

void TableController::attached() {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TableController::tick);
    connect(&app(), &App::timeJumped, this, &TableController::tick);
    connect(&app(), &App::matchChanged, this, &TableController::follow);
    connect(&app(), &App::recorded, this, &TableController::follow);
    follow();
}

void TableController::follow() {
    if (!app().match()) return;
    const Match& match = *app().match();
    m_game = qstring(gameTitle(match.setup().game, qtTranslate()));
    m_goal = said(goalOf(match.setup().game));
    m_rule = qstring(wordsOfGame(match.setup().game).firstRule);
    m_canTakeBack = prompts::beforeOwnTurn(match).has_value();
    m_canClaimDraw = !match.view().drawGrounds.empty();

    // An offer stands through the offerer's own move, and the other's move declines it.
    const Moment& before = match.steps()[std::max<std::size_t>(match.actionCount(), 1) - 1].after;
    if (m_isDeclined || match.prompt() == Prompt::Over || before.prompt() == Prompt::Over ||
        before.game->decider().team != m_offerer)
        m_offerer.reset();
    m_isDeclined = false;

    std::vector<MoveRow> rows;
    for (const auto& [number, moves] : prompts::moveListOf(match, qtTranslate()))
        rows.push_back({number, qstring(moves[Team::White]), qstring(moves[Team::Black])});
    m_moves->show(std::move(rows));
    showSeats();
    emit changed();
    tick();
}

void TableController::showSeats() {
    const Match& match = *app().match();
    const View view = match.view();
    for (const Team team : bothTeams) {
        SeatFace& seat = *m_seats[team];
        seat.name = qstring(herald::teamName(match.setup(), team, qtTranslate()));
        seat.livery = liveryOf(match.setup(), team);
        seat.isComputer = computerLevel(door(), match.setup().id, team) > 0;
        seat.decides = !view.outcome && !match.now().heldSince && match.now().game->decider().team == team;
        seat.isOfferedDraw = m_offerer == other(team) && !m_isDeclined;
        seat.news = newsFor(team, view);
        emit seat.changed();
    }
}

QString TableController::newsFor(Team team, const View& view) const {
    const Match& match = *app().match();
    if (view.outcome) {
        const review::Headline result = review::resultOf(match, qtTranslate());
        return sentence(result.title) + " · " + sentence(result.detail);
    }
    if (match.now().heldSince) return tr("Paused.");
    if (m_offerer == team)
        return m_isDeclined ? tr("Your offer of a draw is declined.") : tr("You have offered a draw.");
    if (m_offerer && !m_isDeclined) return tr("You are offered a draw.");
    if (!view.drawGrounds.empty()) return tr("%1: you may claim a draw.").arg(said(inWords(view.drawGrounds.front())));
    for (const PieceView& piece : view.pieces) {
        if (piece.team != team) continue;
        if (piece.inCheck) return tr("Check!");
        if (piece.bound) return tr("The piece on %1 is bound to move.").arg(qstring(spell(piece.square)));
    }
    return {};
}

void TableController::tick() {
    m_timer.stop();
    if (!app().match()) return;
    const Match& match = *app().match();
    const Millis now = recorder().now();
    for (const Team team : bothTeams) {
        std::optional<ClockReading> reading = match.now().ownClock(team, now);
        if (reading) reading->remaining = std::max(reading->remaining, Millis{});
        m_seats[team]->clock->show(reading);
        if (const std::optional<Millis> wait = m_seats[team]->clock->untilNextSecond()) m_timer.start(*wait);
    }
    // Not from within the recorder's own signal.
    if (!prompts::lossOnTime(match, now) || recorder().saveFailure()) return;
    QTimer::singleShot(0, this, [this] {
        if (const auto end =
                app().match() ? prompts::lossOnTime(*app().match(), recorder().now(), qtTranslate()) : std::nullopt)
            report(recorder().record({*end}));
    });
}

void TableController::resign(SeatFace* seat) {
    report(recorder().record({prompts::resignationOf(teamOf(seat), qtTranslate())}));
}

void TableController::offerDraw(SeatFace* seat) {
    const Match& match = *app().match();
    const Team asked = other(teamOf(seat));
    const bool isComputer = m_seats[asked]->isComputer;
    if (m_canClaimDraw || seat->isOfferedDraw || (isComputer && engine::acceptsDraw(*match.now().game, asked)))
        return report(recorder().record({prompts::drawOf(match.view(), qtTranslate())}));
    m_offerer = teamOf(seat);
    m_isDeclined = isComputer;
    showSeats();
}

void TableController::declineDraw() {
    m_isDeclined = true;
    showSeats();
}

void TableController::takeBack() {
    if (const std::optional<std::size_t> step = prompts::beforeOwnTurn(*app().match()))
        report(recorder().rewindTo(*step));
}

void TableController::pause() {
    if (white()->clock->isPresent() && app().match()->now().spender()) report(recorder().record({action::Hold{}}));
}

// A failed save has its own banner.
void TableController::report(const db::Done& accepted) {
    recorder().onceSaved(accepted, this, [this](const db::Done& saved) {
        if (!saved && !recorder().saveFailure()) emit app().warned(saved.error().message);
    });
}

}  // namespace layon::gui

#include "moc_seat_face.cpp"
#include "moc_table_controller.cpp"
