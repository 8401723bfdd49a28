#include "core/marshal/scene.h"

#include "core/herald/names.h"

namespace layon::marshal {

std::string Scene::whereabouts(const PieceView& piece, const View& in) const {
    const std::string kind = kindHeading(piece.kind);
    const std::string home = spell(piece.home);
    switch (piece.status) {
    case Status::Board: return say(Phrase{"%1 %2", {kind, spell(piece.square)}});
    case Status::Imprisoned:
        return say(Phrase{"%1 from %2, prisoner of %3", {kind, home, spell(in[*piece.heldBy].square)}});
    case Status::Captured: return say(Phrase{"%1 from %2, captured", {kind, home}});
    case Status::Returning: return say(Phrase{"%1 from %2, returning", {kind, home}});
    case Status::Killed: return say(Phrase{"%1 from %2, killed", {kind, home}});
    case Status::Absent: break;
    }
    return say(Phrase{"%1 from %2, absent", {kind, home}});
}

Checked Scene::allows(const Action& action) const {
    return match.preview(action).map([](const Step&) {});
}

Checked Scene::allowsAny(const Actions& actions) const {
    if (actions.empty()) return refuse("There is nothing to choose from");
    for (const Action& action : actions)
        if (allows(action)) return {};
    return allows(actions.front());
}

std::string Scene::endingBy(const Action& action) const {
    const Result<Step> step = match.preview(action);
    if (!step || step->after.prompt() != Prompt::Over) return {};
    const std::optional<Team> winner = step->after.view().outcome->winner;
    return say(winner ? Phrase{"This ends the match: %1 wins.", {teamName(*winner)}}
                      : Phrase{"This ends the match in a draw."});
}

Page Scene::page(const Phrase& title, const Phrase& hint, Rule rule) const {
    return {.title = say(title), .hint = say(hint), .rule = spell(rule.number)};
}

Tile Scene::tile(std::string id, const Phrase& label, const Phrase& detail, std::string icon, Response response) const {
    return {std::move(id), say(label), say(detail), std::move(icon), std::move(response)};
}

Tile Scene::pieceTile(const PieceView& piece, const View& in, Response response) const {
    std::string name = fighter(piece.home);
    if (match.now().lineup->isVacant(piece.home))
        name = say(Phrase{"No fighter"});
    else if (name.empty())
        name = herald::capitalised(herald::pieceName(match, view[piece.home], translate));
    return {.id = "piece-" + spell(piece.home),
            .label = name,
            .detail = whereabouts(piece, in),
            .response = std::move(response),
            .piece = piece,
            .isName = true};
}

Tile Scene::teamTile(Team team, const Phrase& detail, Response response) const {
    return {.id = spell(team),
            .label = teamName(team),
            .detail = say(detail),
            .response = std::move(response),
            .shield = team,
            .isName = true};
}

Response Scene::offer(const Action& action) const {
    if (const Checked allowed = allows(action); !allowed) return allowed.error();
    return Recording{{action}};
}

Response Scene::offer(const Next& next) const {
    if (const Result<Page> page = next.make(*this); !page) return page.error();
    return next;
}

void offerSquare(Page& page, Square square, Response response) {
    if (!std::holds_alternative<Refusal>(response)) page.overlay.invite(*page.board, square);
    page.squares.insert_or_assign(square, std::move(response));
}

void offerStandingPieces(const Scene& scene, Page& page, const PieceResponse& respond) {
    if (!page.board) page.board = scene.view;
    for (const PieceView& piece : page.board->pieces)
        if (piece.onBoard()) offerSquare(page, piece.square, respond(piece));
}

void offerOtherPieces(const Scene& scene, Page& page, const PieceResponse& respond) {
    for (const Team team : bothTeams) {
        Section section = scene.section(Phrase{"Off the board: %1", {scene.teamName(team)}}, Section::Size::Wide);
        for (const PieceView& piece : page.board->pieces)
            if (piece.team == team && !piece.onBoard())
                section.tiles.push_back(scene.pieceTile(piece, *page.board, respond(piece)));
        if (!section.tiles.empty()) page.sections.push_back(std::move(section));
    }
}

Result<Page> askWords(const Scene& scene, Page page, const std::vector<Phrase>& stock,
                      const std::function<Action(const std::string&)>& actionFor, Then then) {
    if (const Checked open = scene.allows(actionFor(anyReason)); !open) return refusalOf(open);
    page.part = Part::Words;
    page.withText = [actionFor, then](const std::string& words) { return Recording{{actionFor(words)}, then}; };

    Section phrases;
    for (const Phrase& phrase : stock) {
        const std::string id = "phrase-" + spell(std::ssize(phrases.tiles) + 1);
        phrases.tiles.push_back(scene.tile(id, phrase, {}, {}, page.withText(scene.say(phrase))));
    }
    page.sections.push_back(std::move(phrases));
    return page;
}

}  // namespace layon::marshal
