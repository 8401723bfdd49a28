#include "core/drill/cue.h"

#include "core/herald/names.h"
#include "core/prompts/scene.h"
#include "core/prompts/step_label.h"

namespace layon::drill {
namespace {

struct Words {
    Phrase news;
    Phrase tip;
    Phrase why;
    std::string_view rule;
};

// News and tip together must fit in three lines on a phone.
struct Teller : prompts::Asking {
    using Asking::Asking;

    std::string who(const Piece& piece) const {
        return herald::fighterName(match, *match.now().lineup, piece, herald::NameForm::Short, translate);
    }
    std::string who(Square square) const { return who(*view.at(square)); }
    std::string who(Side side) const { return who(view[view.combat->fighters[side]]); }
    std::string subject() const { return who(view[*view.subject]); }

    Words operator()(const action::Gambit& gambit) const {
        return {Phrase{"%1 names %2, on %3, as its Gambit.",
                       {teamName(view.at(gambit.pawn)->team), who(gambit.pawn), spell(gambit.pawn)}},
                Phrase{"Tap that pawn."}, Phrase{"Each leader names one pawn to fight for the first move."}, "2.1"};
    }
    Words operator()(const action::Opening& opening) const {
        const std::vector values{teamName(*view.gambitWinner), teamName(opening.first)};
        return {opening.end == FieldEnd::Near ? Phrase{"%1 takes the near end, and says that %2 moves first.", values}
                                              : Phrase{"%1 takes the far end, and says that %2 moves first.", values},
                Phrase{"Set both switches, then tap BEGIN."}, Phrase{"The Gambit’s winner chooses both."}, "2.3"};
    }
    Words operator()(const action::Move& move) const {
        const std::vector values{who(move.from), spell(move.to), kindName(view.at(move.from)->kind), spell(move.from),
                                 spell(move.via.value_or(move.to))};
        if (move.via)
            return {Phrase{"“%1, to %2!” The Knight on %4 sets out by way of %5.", values},
                    Phrase{"Tap %4, then %2, then the route if asked.", values},
                    Phrase{"A Knight walks one of two routes, and may meet someone on it."}, "7.1"};
        return {Phrase{"“%1, to %2!” That is the %3 on %4.", values}, Phrase{"Tap %4, then %2.", values},
                Phrase{"Record the move that the leader declared."}, "3.1"};
    }
    Words operator()(const action::Pass&) const {
        return {Phrase{"%1 has no move to make.", {teamName(view.turn)}}, Phrase{"Tap Forfeit the turn."},
                Phrase{"A team that makes no move loses its turn."}, "3.4"};
    }
    Words operator()(const action::Passage& passage) const {
        const std::vector values{subject(), who(view[view.route->knight])};
        const std::array news{Phrase{"%1 lets %2 pass.", values},
                              Phrase{"%1 refuses, but %2 wins a contest of riddles.", values},
                              Phrase{"%1 refuses, but %2 slips by with a ruse.", values},
                              Phrase{"%1 will fight %2 for the passage.", values},
                              Phrase{"%1 refuses, and %2 finds no way past.", values}};
        return {news[static_cast<std::size_t>(passage.answer)], Phrase{"Tap what came of asking."},
                Phrase{"A Knight must ask for passage at each occupied square."}, "7.2"};
    }
    Words operator()(const action::ClearedAll&) const {
        return {Phrase{"Every bystander leaves the field."}, Phrase{"Tap All cleared."},
                Phrase{"Only a bystander who stays can interfere, or be hunted."}, "4.2"};
    }
    Words operator()(const action::LayOn&) const {
        return {Phrase{"%1 and %2 are ready to fight.", {who(Side::Attacker), who(Side::Defender)}},
                Phrase{"Tap LAY ON."}, Phrase{"The fight begins on the marshal’s word, and no bystander has left."},
                "4.2"};
    }
    Words operator()(const action::Round& round) const {
        if (!round.winner)
            return {Phrase{"Both fighters fall at once."}, Phrase{"Tap Double kill."},
                    Phrase{"A double kill is fought again."}, "4.3"};
        const std::vector values{who(*round.winner), who(other(*round.winner))};
        const std::array news{Phrase{"%1 strikes %2 down.", values}, Phrase{"%2 falls to a blow from %1.", values},
                              Phrase{"“Good!” calls %2, beaten by %1.", values}};
        return {news[match.actionCount() % news.size()], Phrase{"Tap the winner’s name."},
                Phrase{"Each round is recorded by its winner."}, "4.3"};
    }
    Words operator()(const action::Resume&) const {
        return {Phrase{"Everyone is back on a square."}, Phrase{"Tap RESUME."},
                Phrase{"Play goes on when the marshal says so."}, "4.7"};
    }
    Words operator()(const action::Release& release) const {
        return {Phrase{"%1 lets %2 go free.", {subject(), who(view[release.prisoner])}}, Phrase{"Tap that prisoner."},
                Phrase{"A Rook that attacks and loses frees one prisoner, of its choice."}, "5.2"};
    }
    Words mercy(const Phrase& news, const Phrase& tip) const {
        return {news, tip, Phrase{"Whoever beats a Rook with prisoners may spare it and free them, or kill them all."},
                "5.3"};
    }
    Words operator()(const action::Spare&) const {
        return mercy(Phrase{"%1 lets the beaten Rook live.", {subject()}}, Phrase{"Tap Spare."});
    }
    Words operator()(const action::Kill&) const {
        return mercy(Phrase{"%1 shows the beaten Rook no mercy.", {subject()}}, Phrase{"Tap Kill."});
    }
    Words operator()(const action::PickSquare& pick) const {
        return {Phrase{"%1 comes back, and makes for %2.", {subject(), spell(pick.square)}}, Phrase{"Tap that square."},
                Phrase{"With its own home taken, a piece chooses where it returns."}, "5.4"};
    }
    Words operator()(const action::Promote& promote) const {
        return {Phrase{"%1 has crossed the field, and becomes a %2.", {subject(), kindName(promote.kind)}},
                Phrase{"Tap that kind."}, Phrase{"A pawn becomes a kind of which its team has the fewest."}, "3.6"};
    }
    Words operator()(const action::Interfere& interfere) const {
        return {Phrase{"%1 swings at the fighters from %2!", {who(interfere.bystander), spell(interfere.bystander)}},
                Phrase{"Tap that square, then Interferes."},
                Phrase{"A bystander who stayed may interfere, from their own square."}, "6.1"};
    }
    Words operator()(const action::Strike& strike) const {
        const std::vector values{who(strike.by), who(strike.interferer), spell(strike.interferer)};
        return {strike.killed ? Phrase{"%1 turns on %2, on %3, and kills.", values}
                              : Phrase{"%1 turns on %2, on %3, who survives.", values},
                Phrase{"On the bystander’s card, answer in the row for %1.", values},
                Phrase{"Either fighter may strike at an interferer."}, "6.2"};
    }
    Words operator()(const action::Rogue& rogue) const {
        return {Phrase{"%1, on %2, cries “Rogue!”", {who(rogue.survivor), spell(rogue.survivor)}},
                Phrase{"Tap Goes Rogue."}, Phrase{"An interferer who survives a strike may go Rogue."}, "6.3"};
    }
    Words operator()(const action::Hunt& hunt) const {
        return {Phrase{"%1 goes after %2, on %3.", {subject(), who(hunt.quarry), spell(hunt.quarry)}},
                Phrase{"Tap that square, then Hunt."}, Phrase{"A Rogue may hunt any piece that stayed on the field."},
                "6.3"};
    }
    Words operator()(const action::Stand&) const {
        return {Phrase{"%1 thinks better of it, and hunts nobody.", {subject()}}, Phrase{"Tap Stand down."},
                Phrase{"A Rogue may hunt, or stand down."}, "6.3"};
    }
    Words operator()(const action::Ransom& ransom) const {
        return {Phrase{"%1 pays the ransom for its Queen.", {teamName(ransom.team)}},
                Phrase{"Tap Marshal, then Ransom."}, Phrase{"A ransom is recorded between moves, and uses no turn."},
                "8.2"};
    }
    Words operator()(const action::Successor& successor) const {
        return {Phrase{"The %1 King names %2, on %3, as his successor.",
                       {teamName(successor.team), who(successor.heir), spell(successor.heir)}},
                Phrase{"Tap the reminder, then that square."}, Phrase{"A King in combat may name who follows him."},
                "9.1"};
    }
    Words operator()(const action::Proclaim& proclaim) const {
        return {Phrase{"The crowd roars for %1, on %2, to be King.", {who(proclaim.heir), spell(proclaim.heir)}},
                Phrase{"Tap that square, then Proclaim."},
                Phrase{"With no heir, a piece of the other team is proclaimed King."}, "9.4"};
    }
    Words throne(const Phrase& news, const Phrase& tip) const {
        return {news, tip, Phrase{"A new King chooses whether to take the throne."}, "9.6"};
    }
    Words operator()(const action::Throne&) const {
        return throne(Phrase{"%1 sets off for the throne.", {subject()}}, Phrase{"Tap Take the throne."});
    }
    Words operator()(const action::Stay&) const {
        return throne(Phrase{"%1 will not move to the throne.", {subject()}}, Phrase{"Tap Stay."});
    }
    Words operator()(const action::Hold&) const {
        return {Phrase{"A dog runs onto the field!"}, Phrase{"Tap HOLD."},
                Phrase{"Safety comes first. A hold stops every clock."}, "11.4"};
    }
    Words operator()(const action::Continue&) const {
        return {Phrase{"The field is safe again."}, Phrase{"Tap CONTINUE."},
                Phrase{"The match is on hold until the marshal lifts it."}, "11.4"};
    }
    Words operator()(const action::Undo&) const {
        return {Phrase{"Wait: the fighters agree that the blow never landed."}, Phrase{"Tap Undo."},
                Phrase{"Undo takes back the latest tap."}, "11.4"};
    }
    Words operator()(const action::FinalCombat&) const {
        return {Phrase{"The field is needed, so the Kings must settle it."},
                Phrase{"Tap Marshal, then Final combat, then a reason."},
                Phrase{"The marshal may call the final combat between any two moves."}, "12.4"};
    }
    Words operator()(const auto& action) const {
        return {prompts::verbatim(prompts::actionLabel(match, match.actionCount(), action, translate))};
    }
};

// Reasons and remarks are the marshal's own, and nobody is asked about two empty routes.
std::string gistOf(const Match& match, Action action) {
    if (std::holds_alternative<action::FinalCombat>(action)) return "final";
    if (auto* ransom = std::get_if<action::Ransom>(&action)) ransom->remark.clear();
    if (auto* move = std::get_if<action::Move>(&action)) {
        const Result<Step> step = match.preview(action);
        if (step && !prompts::findEvent<event::PassageAsked>(step->events)) move->via.reset();
    }
    return spell(action);
}

}  // namespace

Cue cueFor(const Match& match, const Action& action, const Translate& translate) {
    const Teller teller{match, translate};
    const Words words = std::visit(teller, action);
    return {action, teller.say(words.news), teller.say(words.tip), teller.say(words.why), words.rule};
}

Checked checkTap(const Match& match, const Cue& cue, const Actions& tap) {
    // What the rules refuse, they explain themselves.
    if (tap.empty() || alwaysStands(tap.front()) || !match.preview(tap.front()) ||
        gistOf(match, tap.front()) == gistOf(match, cue.action))
        return {};
    const std::string_view tip = std::string_view{cue.tip}.substr(0, cue.tip.find_last_not_of('.') + 1);
    return refuse("Not that. %1 %2", Rule{cue.rule}, cue.why, tip);
}

}  // namespace layon::drill
