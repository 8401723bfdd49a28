#pragma once

#include "core/prompts/question.h"

namespace layon::prompts {

// All that a question is made from, and the words and parts that every question needs.
struct Scene : Asking {
    Scene(const Match& ofMatch, const Draft& withDraft, const Translate& withTranslate);

    const Draft& draft;
    Actions actions;

    template <typename Wanted>
    std::vector<Wanted> listed() const {
        std::vector<Wanted> found;
        for (const Action& action : actions)
            if (const auto* wanted = std::get_if<Wanted>(&action)) found.push_back(*wanted);
        return found;
    }

    const PieceView& subject() const { return view[*view.subject]; }
    const PieceView& combatant(Side side) const { return view[view.combat->fighters[side]]; }
    const PieceView* selected() const { return draft.selected ? view.at(*draft.selected) : nullptr; }

    Markup styled(Phrase phrase) const;

    std::string fighterName(const Piece& piece) const;
    std::string fighterHeading(const Piece& piece) const;  // The same, where it stands alone.
    std::string placeOf(const Piece& piece) const;         // "Bishop c4", or just "Bishop" off the board.
    std::string combatantName(Side side) const;            // "the Bishop", or enough to tell two Bishops apart.

    // Where the rulebook tells of the game.
    Rule firstRule() const;

    // What an action would bring about; nothing if it is closed.
    Events eventsOf(const Action& action) const;

    Question question(const Phrase& kicker, const Phrase& title, Rule rule) const;
    Card card(const Piece& piece, const Phrase& caption, Markup text = {}) const;
    Line line(std::vector<Piece> pieces, const Phrase& text) const;

    // An answer that records an action, or is closed by its refusal.
    Answer offer(const Action& action, const Phrase& label, std::string icon = {}, const Draft& then = {}) const;

    // An answer that records nothing.
    Answer lead(std::string id, const Phrase& label, std::string icon, Response response) const;
    Answer cancel(const Draft& back = {}) const;
};

template <typename Wanted>
const Wanted* findEvent(const Events& events) {
    for (const Event& event : events)
        if (const auto* wanted = std::get_if<Wanted>(&event)) return wanted;
    return nullptr;
}

void offerSquare(const Scene& scene, Question& question, Square square, Response response);

// Words that are already said, where a phrase is wanted.
Phrase verbatim(std::string text);

}  // namespace layon::prompts
