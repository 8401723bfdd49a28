#include "core/prompts/step_label.h"

#include <cstdlib>

#include "core/herald/names.h"

namespace layon::prompts {
namespace {

// Words an action by the moment before it.
class Labeller {
public:
    Labeller(const Match& match, const Moment& before, const Translate& translate)
        : m_match{match}, m_before{before}, m_view{before.view()}, m_translate{translate} {}

    Phrase operator()(const action::Gambit& a) const { return Phrase{"%1 named as Gambit", {on(a.pawn)}}; }
    Phrase operator()(const action::Opening& a) const { return Phrase{"Opening: %1 moves first", {team(a.first)}}; }
    Phrase operator()(const action::Move& a) const {
        const bool walksStraight =
            m_view.at(a.from)->kind == Kind::Pawn && m_view.teams[m_view.turn].pawnDirection.files == 0;
        const bool isEnPassant =
            walksStraight && std::abs(a.from.file() - a.to.file()) == 1 && std::abs(a.from.rank() - a.to.rank()) == 1;
        if (m_view.at(a.to) || isEnPassant)
            return Phrase{"%1’s move: %2 attacks %3", {team(m_view.turn), on(a.from), spell(a.to)}};
        return Phrase{"%1’s move: %2 to %3", {team(m_view.turn), on(a.from), spell(a.to)}};
    }
    Phrase operator()(const action::Pass&) const { return Phrase{"%1’s turn passed", {team(m_view.turn)}}; }
    Phrase operator()(const action::Promote& a) const { return Phrase{"Promotion to %1", {kind(a.kind)}}; }

    Phrase operator()(const action::Cleared& a) const { return Phrase{"%1 marked as cleared", {on(a.bystander)}}; }
    Phrase operator()(const action::ClearedAll&) const { return Phrase{"All marked as cleared"}; }
    Phrase operator()(const action::Stays& a) const { return Phrase{"%1 marked as staying", {on(a.bystander)}}; }
    // Undo shows these during a hold too, so neither is the marshal's own word.
    Phrase operator()(const action::LayOn&) const { return Phrase{"The fight begins"}; }
    Phrase operator()(const action::Round& a) const {
        const std::string number = spell(m_view.combat->rounds + 1);
        if (!a.winner) return Phrase{"Round %1: a double kill", {number}};
        return Phrase{"Round %1 won by %2", {number, combatant(*a.winner)}};
    }
    Phrase operator()(const action::Forfeit& a) const { return Phrase{"Forfeit by %1", {combatant(a.side)}}; }
    Phrase operator()(const action::Resume&) const { return Phrase{"Everyone is back"}; }
    Phrase operator()(const action::Release& a) const { return Phrase{"Release of %1", {who(m_view[a.prisoner])}}; }
    Phrase operator()(const action::Spare&) const { return Phrase{"The Rook spared"}; }
    Phrase operator()(const action::Kill&) const { return Phrase{"The Rook killed, with its prisoners"}; }
    Phrase operator()(const action::PickSquare& a) const {
        return Phrase{"%1 returns to %2", {kind(m_view[*m_view.subject].kind), spell(a.square)}};
    }

    Phrase operator()(const action::Interfere& a) const {
        return Phrase{"%1 marked as interfering", {on(a.bystander)}};
    }
    Phrase operator()(const action::Crossed& a) const { return Phrase{"%1 crossed the line", {on(a.interferer)}}; }
    Phrase operator()(const action::Strike& a) const {
        return a.killed ? Phrase{"%1 struck and killed", {on(a.interferer)}}
                        : Phrase{"%1 survived a strike", {on(a.interferer)}};
    }
    Phrase operator()(const action::Rogue& a) const { return Phrase{"%1 went Rogue", {on(a.survivor)}}; }
    Phrase operator()(const action::Hunt& a) const { return Phrase{"The Rogue hunts %1", {on(a.quarry)}}; }
    Phrase operator()(const action::Stand&) const { return Phrase{"The Rogue stood down"}; }
    Phrase operator()(const action::Passage& a) const {
        switch (a.answer) {
        case PassageAnswer::Challenge: return Phrase{"Passage won by a challenge"};
        case PassageAnswer::Ruse: return Phrase{"Passage won by a ruse"};
        case PassageAnswer::Fight: return Phrase{"A fight for passage"};
        case PassageAnswer::Barred: return Phrase{"Passage barred"};
        case PassageAnswer::Granted: break;
        }
        return Phrase{"Passage granted"};
    }

    Phrase operator()(const action::Ransom& a) const {
        switch (a.step) {
        case RansomStep::Offered: return Phrase{"Ransom offered for %1’s Queen", {team(a.team)}};
        case RansomStep::Withdrawn: return Phrase{"Ransom withdrawn for %1’s Queen", {team(a.team)}};
        case RansomStep::Paid: break;
        }
        return Phrase{"Ransom paid for %1’s Queen", {team(a.team)}};
    }
    Phrase operator()(const action::Challenge& a) const {
        return a.won ? Phrase{"Challenge won for %1’s Queen", {team(a.team)}}
                     : Phrase{"Challenge lost for %1’s Queen", {team(a.team)}};
    }
    Phrase operator()(const action::Successor& a) const { return Phrase{"%1 named as successor", {on(a.heir)}}; }
    Phrase operator()(const action::Proclaim& a) const { return Phrase{"%1 proclaimed King", {on(a.heir)}}; }
    Phrase operator()(const action::Throne&) const { return Phrase{"The King takes the throne"}; }
    Phrase operator()(const action::Stay&) const { return Phrase{"The King stays"}; }

    Phrase operator()(const action::Portal& a) const { return Phrase{"Portal laid on %1", {spell(a.square)}}; }
    Phrase operator()(const action::Through& a) const { return Phrase{"%1 through its portal", {on(a.portal)}}; }
    Phrase operator()(const action::Call& a) const { return Phrase{"%1 called to %2", {on(a.from), spell(a.to)}}; }
    Phrase operator()(const action::Convert& a) const { return Phrase{"%1 converted", {on(a.target)}}; }
    Phrase operator()(const action::Swap& a) const {
        return Phrase{"%1 swapped for a %2", {on(a.bishop), kind(a.kind)}};
    }
    Phrase operator()(const action::Shield& a) const { return Phrase{"%1 as a shield", {on(a.pawn)}}; }
    Phrase operator()(const action::Take&) const { return Phrase{"The blow taken"}; }

    Phrase operator()(const action::Substitute& a) const { return Phrase{"Substitute for %1", {on(a.piece)}}; }
    Phrase operator()(const action::Remove& a) const { return Phrase{"%1 removed", {on(a.piece)}}; }
    Phrase operator()(const action::Place& a) const { return Phrase{"%1 placed on %2", {named(a.piece), spell(a.to)}}; }
    Phrase operator()(const action::Assign& a) const { return Phrase{"%1 assigned to %2", {a.name, named(a.piece)}}; }
    Phrase operator()(const action::Played& a) const { return Phrase{"%1 really played %2", {a.name, named(a.piece)}}; }
    Phrase operator()(const action::Hold&) const { return Phrase{"Hold"}; }
    Phrase operator()(const action::Continue&) const { return Phrase{"Continue"}; }
    Phrase operator()(const action::Note& a) const {
        return a.isPrivate                          ? Phrase{"A private note"}
               : a.kind == action::NoteKind::Remark ? Phrase{"A note"}
                                                    : Phrase{"An annotation"};
    }
    Phrase operator()(const action::End& a) const {
        if (a.bothForfeit) return Phrase{"Match ended: both forfeit"};
        return a.winner ? Phrase{"Match ended: %1 wins", {team(*a.winner)}} : Phrase{"Match ended in a draw"};
    }
    Phrase operator()(const action::Undo& a) const {
        return a.amended == 0 ? Phrase{"Undo"} : Phrase{"An entry changed"};
    }

    Phrase operator()(const action::PlayStands&) const { return Phrase{"Correction: play stands"}; }
    Phrase operator()(const action::House& a) const { return Phrase{"Option %1 set to %2", {a.option, a.value}}; }
    Phrase operator()(const action::ClockAdd& a) const {
        return Phrase{"%1 s added to the clock", {spell(a.time.count())}};
    }
    Phrase operator()(const action::ClockRestart&) const { return Phrase{"Clock restarted"}; }
    Phrase operator()(const action::ClockStop& a) const {
        return a.stops ? Phrase{"Move clock stopped"} : Phrase{"Move clock started"};
    }
    Phrase operator()(const action::FinalCombat&) const { return Phrase{"Final combat called"}; }
    Phrase operator()(const action::Adjourn&) const { return Phrase{"Match adjourned"}; }

private:
    std::string kind(Kind kind) const { return herald::capitalised(herald::kindName(kind, m_translate)); }
    std::string team(Team team) const { return herald::teamName(m_match.setup(), team, m_translate); }
    std::string on(Square square) const {
        return say(Phrase{"%1 %2", {kind(m_view.at(square)->kind), spell(square)}}, m_translate);
    }
    std::string named(const PieceName& name) const {
        if (const auto* square = std::get_if<Square>(&name)) return on(*square);
        const Piece& piece = m_view[std::get<Home>(name)];
        return say(Phrase{"%1’s %2", {team(piece.team), kind(piece.kind)}}, m_translate);
    }
    std::string who(const Piece& piece) const {
        if (m_before.lineup->fighter(piece.home).empty()) return named(piece.home);
        const std::string name =
            herald::fighterName(m_match, *m_before.lineup, piece, herald::NameForm::Short, m_translate);
        return say(Phrase{"%1, %2", {name, kind(piece.kind)}}, m_translate);
    }
    std::string combatant(Side side) const { return who(m_view[m_view.combat->fighters[side]]); }

    const Match& m_match;
    const Moment& m_before;
    View m_view;
    const Translate& m_translate;
};

}  // namespace

std::string actionLabel(const Match& match, std::size_t after, const Action& action, const Translate& translate) {
    return say(std::visit(Labeller{match, match.steps()[after].after, translate}, action), translate);
}

std::string adviceLabel(const Match& match, std::size_t after, const Action& action, const Translate& translate) {
    const auto* move = std::get_if<action::Move>(&action);
    if (!move) return actionLabel(match, after, action, translate);
    const std::vector values{
        herald::kindName(match.steps()[after].after.game->board().at(move->from)->kind, translate), spell(move->from),
        spell(move->to),
        move->promotion ? herald::kindName(*move->promotion, translate) : spell(move->via.value_or(move->to))};
    return say(move->promotion ? Phrase{"%1 %2 to %3, as a %4", values}
               : move->via     ? Phrase{"%1 %2 to %3, by %4", values}
                               : Phrase{"%1 %2 to %3", values},
               translate);
}

std::string stepLabel(const Match& match, std::size_t step, const Translate& translate) {
    if (step == 0) return say(Phrase{"The match begins"}, translate);
    return actionLabel(match, step - 1, match.steps()[step].entry.action, translate);
}

}  // namespace layon::prompts
