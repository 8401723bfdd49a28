#include "app/gui/tournament/tournament_controller.h"

#include <algorithm>

#include "app/gui/faces/looks.h"
#include "app/gui/herald/herald.h"
#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"

namespace layon::gui {
namespace {

Choice choiceOfRuling(const tournament::Teller& teller, const tournament::Ruling& ruling) {
    using Kind = tournament::Ruling::Kind;
    const tournament::Scorecard& claim = ruling.claim;
    Choice choice{.key = qstring(ruling.kind)};
    if (ruling.kind == Kind::Result) {
        choice.key = qstring(claim.basis) + '-' + qstring(claim.score);
        choice.label = sentence(teller.result(claim));
        choice.detail = qstring(teller.basis(claim));
    } else if (ruling.kind == Kind::Clearing) {
        choice.label = TournamentController::tr("Clear the result");
        choice.detail = TournamentController::tr("To play it again");
    } else if (ruling.kind == Kind::Withdrawal) {
        choice.label = TournamentController::tr("Withdraw");
        choice.detail = TournamentController::tr("Its results stand, and the rest are walkovers");
    } else {
        choice.label = TournamentController::tr("Put back in");
    }
    return choice;
}

}  // namespace

void TournamentController::attached() {
    connect(this, &TournamentController::idChanged, this, [this] {
        Herald::of(app()).tournament().follow(m_id.toStdString());
        load();
    });
    connect(&door(), &ArchiveDoor::changed, this, &TournamentController::load);
}

tournament::Teller TournamentController::teller() const { return {m_stored.tournament, m_state, qtTranslate()}; }

void TournamentController::load() {
    db::Attempt<db::StoredTournament> stored = db::loadTournament(archive(), m_id.toStdString());
    if (stored) {
        m_stored = std::move(*stored);
        m_state = stateOf(m_stored.tournament);
        m_programme->show(programmeOf(teller(), m_stored.ownField));
        const std::vector<const tournament::Ruling*> rulings = standingRulings(m_stored.tournament);
        m_undoLabel = rulings.empty() ? QString{} : sentence(teller().ruling(*rulings.back()));
    }
    settle(stored ? db::Done{} : db::failureOf(stored));
}

QString TournamentController::occasionId() const { return qstring(m_stored.occasion.id); }

QVariantList TournamentController::offers() const {
    QVariantList choices;
    for (const tournament::Ruling& ruling : m_offers) {
        Choice choice = choiceOfRuling(teller(), ruling);
        choice.value = static_cast<int>(choices.size());
        choices << QVariant::fromValue(choice);
    }
    return choices;
}

void TournamentController::tapPairing(int pairing) {
    const auto index = static_cast<std::size_t>(pairing);
    const tournament::Pairing& tapped = m_state.pairings.at(index);
    m_tapped = ProgrammeFace::rowOf(listingOf(teller(), index));
    m_canTakeUp =
        tapped.isOpen() ? tapped.isKnown() : !tapped.isDisputed && tapped.result && !tapped.result->matchId.empty();
    m_canPrepare = tapped.isOpen() && tapped.matchInPlay.empty() && (tapped.entrants[0] || tapped.entrants[1]) &&
                   !m_stored.tournament.plan.terms.isOfPeople;
    m_offers = offersFor(m_state, index);
    emit changed();
}

void TournamentController::tapEntrant(int entrant) {
    const auto seed = static_cast<tournament::Seed>(entrant);
    const auto next = std::ranges::find_if(m_state.pairings, [&](const tournament::Pairing& each) {
        return each.isOpen() && each.matchInPlay.empty() && each.has(seed);
    });
    m_canTakeUp = false;
    m_canPrepare = next != m_state.pairings.end() && !m_stored.tournament.plan.terms.isOfPeople;
    m_tapped = {.pairing = m_canPrepare ? static_cast<int>(next - m_state.pairings.begin()) : -1,
                .heading = tr("Seed %1").arg(entrant + 1),
                .meeting = qstring(teller().name(seed))};
    const Result<tournament::Ruling> back = comeback(m_stored.tournament, seed);
    m_offers = {back ? *back : *withdrawal(m_stored.tournament, seed)};
    emit changed();
}

void TournamentController::takeUp(int pairing) {
    const tournament::Pairing& taken = m_state.pairings.at(static_cast<std::size_t>(pairing));
    if (taken.result)
        emit reviewWanted(qstring(taken.result->matchId));
    else if (taken.matchInPlay.empty())
        emit setupWanted(pairing);
    else if (settle(recorder().open(taken.matchInPlay)))
        emit fieldReady();
}

void TournamentController::accept(int offer) { propose(m_offers.at(static_cast<std::size_t>(offer))); }

void TournamentController::undo() { propose(undoing(m_stored.tournament)); }

void TournamentController::propose(const Result<tournament::Ruling>& ruling) {
    if (!ruling) return;
    m_proposed = *ruling;
    QStringList lines;
    for (const std::string& line : teller().warnings(*ruling)) lines << sentence(line);
    if (lines.isEmpty()) return confirm();
    m_proposal = sentence(teller().ruling(*ruling));
    m_warning = lines.join('\n');
    emit changed();
    emit warned();
}

void TournamentController::confirm() {
    settle(door().change(db::addRuling, m_id.toStdString(), m_proposed));
    emit ruled();
}

bool TournamentController::remove() {
    if (!settle(door().change(db::removeTournament, m_id.toStdString()))) return false;
    Herald::of(app()).tournament().follow({});
    return true;
}

bool TournamentController::settle(const db::Done& done) {
    m_problem = done ? QString{} : RosterWords::of(done.error());
    emit changed();
    return done.has_value();
}

}  // namespace layon::gui

#include "moc_tournament_controller.cpp"
