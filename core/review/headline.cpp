#include "core/review/headline.h"

#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/prompts/scene.h"
#include "core/prompts/step_label.h"
#include "core/text/text.h"

namespace layon::review {
namespace {

using prompts::findEvent;

Phrase howItEnded(const Outcome& outcome) {
    switch (outcome.ending) {
    case Ending::FinalCombat: return Phrase{"in the final combat"};
    case Ending::NoHeir: return Phrase{"with no heir left to crown"};
    case Ending::LoneKing: return Phrase{"with the board cleared"};
    case Ending::FirstKing:
    case Ending::KingKilled: return Phrase{"by felling the King"};
    case Ending::Checkmate: return Phrase{"by checkmate"};
    case Ending::Stalemate: return Phrase{"by stalemate"};
    case Ending::TwoPasses: return Phrase{"after two passes"};
    case Ending::AllHome: return Phrase{"with all its pieces home"};
    case Ending::NeverLeft: return Phrase{"as the other team never left home"};
    case Ending::Declared: break;
    }
    return prompts::verbatim(outcome.reason);
}

Headline resultOf(const Setup& setup, const Outcome& outcome, const Translate& translate) {
    const std::string how = say(howItEnded(outcome), translate);
    if (outcome.bothForfeit) return {say(Phrase{"A double forfeit"}, translate), how};
    if (!outcome.winner) return {say(Phrase{"A draw"}, translate), how};
    return {say(Phrase{"%1 wins", {herald::teamName(setup, *outcome.winner, translate)}}, translate), how,
            Piece{.team = *outcome.winner, .kind = Kind::King}};
}

// The piece that an event is about.
std::optional<Piece> pieceIn(const Event& event) {
    return std::visit(
        [](const auto& each) -> std::optional<Piece> {
            if constexpr (requires { each.piece; }) return each.piece;
            if constexpr (requires { each.pawn; }) return each.pawn;
            if constexpr (requires { each.king; }) return each.king;
            if constexpr (requires { each.queen; }) return each.queen;
            if constexpr (requires { each.knight; }) return each.knight;
            if constexpr (requires { each.bishop; }) return each.bishop;
            if constexpr (requires { each.attacker; }) return each.attacker;
            if constexpr (requires { each.bystander; }) return each.bystander;
            if constexpr (requires { each.interferer; }) return each.interferer;
            if constexpr (requires { each.survivor; }) return each.survivor;
            if constexpr (requires { each.fighters; }) return each.fighters[Side::Attacker];
            if constexpr (requires { each.rook; }) return each.rook;
            return std::nullopt;
        },
        event);
}

// The headlines of the key moments; any other step is told in the herald's words.
struct Editor {
    const Match& match;
    const Step& step;
    const Translate& translate;

    Headline write(const Phrase& title, const Phrase& detail, const Piece& piece) const {
        return {say(title, translate), say(detail, translate), piece};
    }
    std::string kind(const Piece& piece) const { return herald::capitalised(herald::kindName(piece.kind, translate)); }
    std::string team(Team which) const { return herald::teamName(match.setup(), which, translate); }
    std::string name(const Piece& piece) const {
        return herald::fighterName(match, *step.after.lineup, piece, herald::NameForm::Short, translate);
    }
    std::string subject(const Piece& piece) const {
        return step.after.lineup->fighter(piece.home).empty() ? herald::capitalised(name(piece)) : name(piece);
    }

    Phrase titleOf(const event::CombatDecided& decided) const {
        const Piece& winner = decided.fighters[decided.winner];
        const Piece& loser = decided.fighters[other(decided.winner)];
        if (decided.kind == CombatKind::Gambit) return Phrase{"%1 wins the Gambit", {team(winner.team)}};
        if (loser.kind == Kind::King) return Phrase{"%1’s King falls", {team(loser.team)}};
        if (findEvent<event::QueenCaptured>(step.events)) return Phrase{"The Queen is captured"};
        if (const auto* won = findEvent<event::SquareWon>(step.events))
            return Phrase{"%1 takes %2", {kind(winner), spell(won->square)}};
        if (decided.winner == Side::Defender) return Phrase{"%1 holds %2", {kind(winner), spell(winner.square)}};
        return Phrase{"%1 beats %2", {kind(winner), kind(loser)}};
    }

    Headline of(const event::CombatDecided& decided) const {
        const Side losing = other(decided.winner);
        const Piece& winner = decided.fighters[decided.winner];
        const std::vector<std::string> values{subject(winner), name(decided.fighters[losing]),
                                              score(decided.wins[decided.winner], decided.wins[losing])};
        Phrase detail{"%1 beats %2, %3", values};
        if (findEvent<event::Killed>(step.events)) detail = Phrase{"%1 kills %2, %3", values};
        if (findEvent<event::Imprisoned>(step.events)) detail = Phrase{"%1 imprisons %2, %3", values};
        if (decided.forfeited) detail = Phrase{"%1 beats %2 by forfeit", values};
        return write(titleOf(decided), detail, winner);
    }

    Headline of(const event::Crowned& crowned) const {
        const Phrase title = crowned.claim == Claim::Gambit ? Phrase{"The Gambit is crowned"}
                                                            : Phrase{"The %1 is crowned", {kind(crowned.heir)}};
        return write(title, Phrase{"%1 is King of %2", {subject(crowned.heir), team(crowned.team)}},
                     Piece{.team = crowned.team, .kind = Kind::King});
    }

    std::optional<Headline> keyMoment() const {
        if (const auto* decided = findEvent<event::CombatDecided>(step.events)) return of(*decided);
        const auto* killed = findEvent<event::Killed>(step.events);
        if (killed && killed->piece.kind == Kind::King)
            return write(Phrase{"%1’s King falls", {team(killed->piece.team)}}, {}, killed->piece);
        if (const auto* crowned = findEvent<event::Crowned>(step.events)) return of(*crowned);
        if (const auto* ended = findEvent<event::Ended>(step.events))
            return resultOf(match.setup(), ended->outcome, translate);
        if (killed && killed->cause == event::Cause::Taken && killed->by)
            return write(Phrase{"%1 takes %2", {kind(*killed->by), spell(killed->piece.square)}}, {}, *killed->by);
        if (const auto* ransom = findEvent<event::RansomNoted>(step.events); ransom && ransom->step == RansomStep::Paid)
            return write(Phrase{"The Queen is ransomed"}, {}, ransom->queen);
        if (const auto* moved = findEvent<event::Moved>(step.events);
            moved && std::holds_alternative<action::Move>(step.entry.action))
            return write(Phrase{"%1 to %2", {kind(moved->piece), spell(moved->to)}}, {}, moved->piece);
        if (const auto* began = findEvent<event::CombatBegan>(step.events); began && began->square) {
            const Piece& attacker = began->fighters[Side::Attacker];
            return write(Phrase{"%1 attacks %2", {kind(attacker), spell(*began->square)}},
                         Phrase{"%1 against %2", {subject(attacker), name(began->fighters[Side::Defender])}}, attacker);
        }
        return std::nullopt;
    }
};

}  // namespace

Headline headline(const Match& match, std::size_t step, record::Audience audience, const Translate& translate) {
    const Step& taken = match.steps()[step];
    Headline written = Editor{match, taken, translate}.keyMoment().value_or(Headline{});
    if (written.title.empty()) written.title = prompts::stepLabel(match, step, translate);
    if (written.detail.empty())
        written.detail = herald::written(herald::account(match, step, audience, {.translate = translate}));
    for (const Event& event : taken.events)
        if (!written.piece) written.piece = pieceIn(event);
    return written;
}

std::optional<LastMove> squaresOfHeadline(const Match& match, std::size_t step) {
    const Step& taken = match.steps()[step];
    std::optional<Piece> subject = headline(match, step, record::Audience::Public).piece;
    // These headlines are about another piece than the King that they show.
    if (!findEvent<event::CombatDecided>(taken.events)) {
        const auto* killed = findEvent<event::Killed>(taken.events);
        const auto* moved = findEvent<event::Moved>(taken.events);
        if (killed && killed->piece.kind == Kind::King)
            subject = killed->by;
        else if (const auto* crowned = findEvent<event::Crowned>(taken.events))
            subject = crowned->heir;
        else if (findEvent<event::Ended>(taken.events))
            subject = moved ? std::optional{moved->piece} : std::nullopt;
    }
    if (!subject) return std::nullopt;
    const Piece* now = taken.after.game->board().find(subject->home);
    if (!now || !now->onBoard()) return std::nullopt;
    return LastMove{subject->onBoard() ? subject->square : now->square, now->square};
}

Headline resultOf(const Match& match, const Translate& translate) {
    const std::optional<Outcome> outcome = match.view().outcome;
    return outcome ? resultOf(match.setup(), *outcome, translate) : Headline{say(Phrase{"Unfinished"}, translate)};
}

std::string titleOf(const Setup& setup, const Translate& translate) {
    if (!isBlank(setup.title)) return setup.title;
    return say(
        Phrase{"%1 against %2",
               {herald::teamName(setup, Team::White, translate), herald::teamName(setup, Team::Black, translate)}},
        translate);
}

std::string score(std::int64_t won, std::int64_t lost) { return std::to_string(won) + "–" + std::to_string(lost); }

}  // namespace layon::review
