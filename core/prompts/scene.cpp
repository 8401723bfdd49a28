#include "core/prompts/scene.h"

#include "core/catalog/words.h"
#include "core/herald/names.h"

namespace layon::prompts {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        switch (letter) {
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '&': html += "&amp;"; break;
        default: html += letter;
        }
    }
    return html;
}

}  // namespace

Scene::Scene(const Match& ofMatch, const Draft& withDraft, const Translate& withTranslate)
    : Asking{ofMatch, withTranslate}, draft{withDraft}, actions{match.listedActions()} {}

Markup Scene::styled(Phrase phrase) const {
    for (std::string& value : phrase.values) value = escaped(value);
    return {say(phrase)};
}

std::string Scene::fighterName(const Piece& piece) const {
    return herald::fighterName(match, *match.now().lineup, piece, herald::NameForm::Untitled, translate);
}

std::string Scene::fighterHeading(const Piece& piece) const {
    const bool isNamed = !match.now().lineup->fighter(piece.home).empty();
    return isNamed ? fighterName(piece) : herald::capitalised(fighterName(piece));
}

std::string Scene::placeOf(const Piece& piece) const {
    const std::string kind = kindHeading(piece.kind);
    return piece.onBoard() ? say(Phrase{"%1 %2", {kind, spell(piece.square)}}) : kind;
}

std::string Scene::combatantName(Side side) const {
    const Piece& piece = combatant(side);
    const Piece& opponent = combatant(other(side));
    if (piece.kind != opponent.kind) return say(Phrase{"the %1", {kindName(piece.kind)}});
    if (piece.team != opponent.team) return say(Phrase{"%1’s %2", {teamName(piece.team), kindName(piece.kind)}});
    return say(side == Side::Attacker ? Phrase{"the attacker"} : Phrase{"the defender"});
}

Rule Scene::firstRule() const { return {wordsOfGame(match.game().name).firstRule}; }

Events Scene::eventsOf(const Action& action) const {
    Result<Step> step = match.preview(action);
    return step ? std::move(step->events) : Events{};
}

Question Scene::question(const Phrase& kicker, const Phrase& title, Rule rule) const {
    return {.head = {say(kicker), say(title), {}, rule.number}, .overlay = overlayOf(view)};
}

Card Scene::card(const Piece& piece, const Phrase& caption, Markup text) const {
    return {piece, say(caption), fighterHeading(piece), std::move(text)};
}

Line Scene::line(std::vector<Piece> pieces, const Phrase& text) const {
    return {.pieces = std::move(pieces), .text = styled(text)};
}

Answer Scene::offer(const Action& action, const Phrase& label, std::string icon, const Draft& then) const {
    const Result<Step> step = match.preview(action);
    return lead(spell(action), label, std::move(icon), step ? Response{Recording{{action}, then}} : step.error());
}

Answer Scene::lead(std::string id, const Phrase& label, std::string icon, Response response) const {
    return {std::move(id), say(label), std::move(icon), std::move(response)};
}

Answer Scene::cancel(const Draft& back) const { return lead("cancel", Phrase{"Cancel"}, "close", back); }

void offerSquare(const Scene& scene, Question& question, Square square, Response response) {
    question.overlay.invite(scene.view, square);
    question.squares.insert_or_assign(square, std::move(response));
}

Phrase verbatim(std::string text) { return {"%1", {std::move(text)}}; }

}  // namespace layon::prompts
