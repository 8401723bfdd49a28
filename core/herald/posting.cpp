#include "core/herald/posting.h"

#include "core/herald/names.h"

namespace layon::herald {
namespace {

struct Poster {
    const Match& match;
    const View& view;
    const PieceView& piece;
    const Translate& translate;

    std::string nameOf(Home home) const {
        return fighterName(match, *match.now().lineup, view[home], NameForm::Untitled, translate);
    }

    std::optional<Phrase> question() const {
        if (view.subject != piece.home) return std::nullopt;
        switch (view.prompt) {
        case Prompt::Passage:
            return Phrase{"%1 asks to pass. Answer, and stay on your square unless you fight.",
                          {nameOf(view.route->knight)}};
        case Prompt::Release: return Phrase{"Choose one of your prisoners to set free."};
        case Prompt::Mercy: return Phrase{"Spare the Rook and free its prisoners, or kill them all."};
        case Prompt::Promote: return Phrase{"You are promoted. Wait to hear what you become."};
        case Prompt::Rogue: return Phrase{"You are a Rogue. Name whom you hunt, or stand down."};
        case Prompt::Throne:
            return Phrase{"You are King. Take the throne on %1, or stay where you are.",
                          {spell(view.teams[piece.team].throne)}};
        case Prompt::Square: return Phrase{"Choose the square that you return to."};
        default: return std::nullopt;
        }
    }

    std::optional<Phrase> combat() const {
        if (!view.combat || view.combat->winner) return std::nullopt;
        for (const Side side : bothSides) {
            if (view.combat->fighters[side] != piece.home) continue;
            const std::vector values{nameOf(view.combat->fighters[other(side)])};
            if (view.prompt == Prompt::Fight) return Phrase{"You are fighting %1.", values};
            return side == Side::Attacker ? Phrase{"You attack %1. Drop your token, and wait for “Lay on”.", values}
                                          : Phrase{"%1 attacks you. Drop your token, and wait for “Lay on”.", values};
        }
        if (!piece.onBoard()) return std::nullopt;
        if (piece.mark == Mark::Cleared) return Phrase{"Keep off the field until the fight is over."};
        return view.prompt == Prompt::Clear
                   ? Phrase{"A fight is coming. Drop your token, and leave the field or stay on your square."}
                   : Phrase{"A fight is on. Stay on your square."};
    }

    Phrase task() const {
        if (view.prompt == Prompt::Over) return Phrase{"The match is over. Thank you."};
        if (match.now().heldSince) return Phrase{"HOLD. Stop, and stay where you are."};
        if (const std::optional<Phrase> asked = question()) return *asked;
        if (const std::optional<Phrase> fight = combat()) return *fight;

        const Count ransoms = view.teams[piece.team].ransoms.value_or(Count{});
        switch (piece.status) {
        case Status::Imprisoned: return Phrase{"Wait off the field. You may yet be freed."};
        case Status::Captured:
            return ransoms.used < ransoms.limit ? Phrase{"Wait off the field. Your bard may win you back."}
                                                : Phrase{"Wait off the field. No ransom is left."};
        case Status::Returning: return Phrase{"You are free. Be ready to come back on."};
        case Status::Killed: return Phrase{"Leave the field with your token."};
        case Status::Absent: return Phrase{"See the marshal, if you are ready to come on."};
        case Status::Board: break;
        }
        if (view.route && view.route->knight == piece.home)
            return Phrase{"You are on your way to %1. Ask passage of whoever stands in it.", {spell(view.route->to)}};
        if (view.prompt == Prompt::Return) return Phrase{"Go to your square."};
        if (view.lastMove && view.lastMove->to == piece.square && view.turn != piece.team)
            return Phrase{"You have been moved here. Stand on this square."};
        return Phrase{"Stand on your square, and wait for your leader."};
    }
};

}  // namespace

Posting postingOf(const Match& match, const View& view, const PieceView& piece, const Translate& translate) {
    const Poster poster{match, view, piece, translate};
    const std::array places{Phrase{"%1", {spell(piece.square)}},
                            Phrase{"Prisoner"},
                            Phrase{"Captured"},
                            Phrase{"Returning"},
                            Phrase{"Fallen"},
                            Phrase{"Absent"}};
    Phrase whose;
    if (piece.heldBy)
        whose = Phrase{"Held by %1, the Rook on %2", {poster.nameOf(*piece.heldBy), spell(view[*piece.heldBy].square)}};
    if (piece.status == Status::Captured)
        whose = Phrase{"Held by %1", {teamName(match.setup(), other(piece.team), translate)}};
    return {say(places[static_cast<std::size_t>(piece.status)], translate), say(whose, translate),
            say(poster.task(), translate)};
}

}  // namespace layon::herald
