#include "core/review/figures.h"

#include <algorithm>

#include "core/herald/names.h"
#include "core/review/one_of.h"
#include "core/review/seats.h"

namespace layon::review {
namespace {

bool declaresMove(const Action& action) {
    using namespace action;
    return isOneOf<Move, Pass, Through, Call, Convert, Swap>(action);
}

class Counter {
public:
    Counter(const Match& match, const Translate& translate)
        : m_match{match}, m_translate{translate}, m_seats{match, translate}, m_standing{&match.steps().front().after} {}

    MatchFigures count(std::size_t skipped) && {
        std::size_t combatsSkipped = 0;
        for (m_step = 1; m_step < m_match.steps().size(); ++m_step) {
            countTime();
            const Action& action = step().entry.action;
            // A note's moment may be one that was undone later, and so may an undo's.
            if (step().stands() && !alwaysStands(action) && !std::holds_alternative<action::Undo>(action)) countStep();
            if (m_step == skipped) combatsSkipped = startAfresh();
        }
        m_figures.combats.erase(m_figures.combats.begin(),
                                m_figures.combats.begin() + static_cast<std::ptrdiff_t>(combatsSkipped));
        m_figures.turns = m_standing->game->turnNumber();
        m_figures.fighters = m_seats.fighters(m_standing->game->board());
        for (Fighter& fighter : m_figures.fighters) fighter.tally[Figure::Matches] = 1;
        std::ranges::stable_sort(m_figures.fighters, foughtBetter, &Fighter::tally);
        return std::move(m_figures);
    }

    void operator()(const event::RoundFought& round) {
        for (const Side side : bothSides) {
            credit(round.fighters[side], Figure::Bouts);
            if (round.winner)
                credit(round.fighters[side], side == *round.winner ? Figure::RoundsWon : Figure::RoundsLost);
        }
    }

    void operator()(const event::CombatDecided& decided) {
        const bool attackerWon = decided.winner == Side::Attacker;
        credit(decided.fighters[Side::Attacker], attackerWon ? Figure::AttacksWon : Figure::AttacksLost);
        credit(decided.fighters[Side::Defender], attackerWon ? Figure::DefencesLost : Figure::DefencesWon);

        const Combat combat = before().view().combat.value_or(Combat{});
        FoughtCombat fought{m_step,
                            step().entry.at,
                            before().game->turnNumber(),
                            decided.kind,
                            combat.square,
                            decided.fighters,
                            {},
                            decided.wins,
                            decided.winner,
                            decided.forfeited,
                            combat.fates[other(decided.winner)]};
        for (const Side side : bothSides) fought.names[side] = m_seats.holderOf(decided.fighters[side]).name;
        m_figures.combats.push_back(std::move(fought));
    }

    void operator()(const event::Killed& killed) {
        const bool wasFighting = !m_figures.combats.empty() && m_figures.combats.back().step == m_step;
        if (killed.cause == event::Cause::NoMercy || (killed.cause == event::Cause::Removed && wasFighting))
            m_figures.combats.back().fate = Fate::Killed;
        if (killed.piece.kind == Kind::King) credit(killed.piece, Figure::KingsLost);
        m_liberator = killed.by;
        if (!killed.by) return;
        if (killed.cause == event::Cause::Struck) countStrike(*killed.by, killed.piece);
        if (killed.piece.kind == Kind::King) credit(*killed.by, Figure::KingsFelled);
        credit(*killed.by, Figure::PiecesTaken);
    }

    void operator()(const event::Survived& survived) { countStrike(survived.striker, survived.interferer); }
    void operator()(const event::Imprisoned& imprisoned) { credit(imprisoned.rook, Figure::PrisonersTaken); }
    void operator()(const event::QueenCaptured& captured) { credit(captured.by, Figure::QueensCaptured); }
    void operator()(const event::Substituted& substituted) { m_seats.follow(substituted); }
    void operator()(const event::Crowned&) { m_liberator.reset(); }

    void operator()(const event::Freed&) {
        if (m_liberator) credit(*m_liberator, Figure::PrisonersFreed);
    }

    void operator()(const event::RansomNoted& ransom) {
        const Team team = ransom.queen.team;
        Pledge pledge{m_seats.holderOf(ransom.queen).name, herald::teamName(m_match.setup(), team, m_translate),
                      herald::teamName(m_match.setup(), other(team), m_translate), ransom.remark,
                      ransom.step == RansomStep::Paid};
        // A payment or a withdrawal takes the place of the offer that stood.
        if (before().view().teams[team].ransomOffered) {
            const auto isHers = [&](const Pledge& each) { return !each.paid && each.team == pledge.team; };
            const auto offer = std::find_if(m_figures.pledges.rbegin(), m_figures.pledges.rend(), isHers);
            if (offer != m_figures.pledges.rend()) {
                if (pledge.terms.empty()) pledge.terms = offer->terms;
                m_figures.pledges.erase(std::next(offer).base());
            }
        }
        if (ransom.step != RansomStep::Withdrawn) m_figures.pledges.push_back(std::move(pledge));
    }

    template <typename Uncounted>
    void operator()(const Uncounted&) {}

private:
    const Step& step() const { return m_match.steps()[m_step]; }
    const Moment& before() const { return m_match.steps()[m_step - 1].after; }

    // The combats stay for now, since a Rook's fate may still be open. Gives how many they are.
    std::size_t startAfresh() {
        m_seats.clearTallies();
        m_figures = {.combats = std::move(m_figures.combats)};
        return m_figures.combats.size();
    }

    void credit(const Piece& piece, Figure figure) {
        ++m_seats.holderOf(piece).tally[figure];
        ++m_figures.teams[piece.team][figure];
    }

    void countStrike(const Piece& striker, const Piece& interferer) {
        credit(striker, Figure::Bouts);
        credit(interferer, Figure::Bouts);
    }

    void countTime() {
        if (m_standing->prompt() == Prompt::Over) return;
        const Millis passed = step().entry.at - before().at;
        m_figures.length += passed;
        if (before().heldSince)
            m_figures.held += passed;
        else if (passed > Millis{})
            m_seats.addTime(m_standing->game->board(), passed);
    }

    void countStep() {
        if (&before() != m_standing) m_seats.follow(before());
        if (declaresMove(step().entry.action)) countMove();

        // 5.2, 5.3 The prisoners owe their freedom to whoever beat the Rook.
        m_liberator.reset();
        if (before().prompt() == Prompt::Release || before().prompt() == Prompt::Mercy)
            m_liberator = m_figures.combats.back().pieces[m_figures.combats.back().winner];

        for (const Event& event : step().events) std::visit(*this, event);
        m_standing = &step().after;
        m_seats.follow(*m_standing);
    }

    void countMove() {
        if (step().entry.action.byComputer) return;
        const Moment declared = before().later(step().entry.at);
        Tally& team = m_figures.teams[declared.view().turn];
        ++team[Figure::Moves];
        team[Figure::MoveTime] += declared.clocks.usedOnMove().count();
        if (const std::optional<ClockReading> clock = declared.clock())
            team[Figure::Overtime] += std::max(-clock->remaining, Millis{}).count();
    }

    const Match& m_match;
    const Translate& m_translate;
    Seats m_seats;
    MatchFigures m_figures;
    std::size_t m_step = 0;
    const Moment* m_standing;  // The latest moment that was never undone.
    std::optional<Piece> m_liberator;
};

}  // namespace

MatchFigures figuresOf(const Match& match, const Translate& translate, std::size_t skipped) {
    return Counter{match, translate}.count(skipped);
}

MatchFigures figuresAmong(const Match& match, std::span<const Match> matches, const Translate& translate) {
    const std::optional<Original>& original = match.setup().original;
    const auto isOriginal = [&](const Match& each) { return each.setup().id == original->id; };
    return figuresOf(match, translate, original && std::ranges::any_of(matches, isOriginal) ? original->actions : 0);
}

bool foughtBetter(const Tally& one, const Tally& other) {
    if (one.combatsWon() != other.combatsWon()) return one.combatsWon() > other.combatsWon();
    if (one.combatsWon() == 0) return one.combatsLost() > other.combatsLost();  // Whoever fought at all comes first.
    return one.combatsLost() < other.combatsLost();
}

}  // namespace layon::review
