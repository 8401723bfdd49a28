#include <algorithm>

#include "core/marshal/questions.h"
#include "core/prompts/name_tags.h"
#include "core/text/text.h"

// What a row of a team's tray opens: the names in it, and its actions.
namespace layon::marshal {
namespace {

struct Row {
    Phrase title;
    Rule rule;
    std::vector<Tile> names;
    std::vector<Tile> actions;
};

std::vector<Tile> piecesThat(const Scene& scene, const std::function<bool(const PieceView&)>& test) {
    std::vector<Tile> tiles;
    for (const PieceView& piece : scene.view.pieces)
        if (test(piece)) tiles.push_back(scene.pieceTile(piece));
    return tiles;
}

Tile substituteTile(const Scene& scene, Team team, const Phrase& detail) {
    return scene.tile("substitute", Phrase{"Substitute…"}, detail, "swap",
                      scene.offer(next(askSubstitute, std::optional{team})));
}

Tile placeTile(const Scene& scene) {
    return scene.tile("place", Phrase{"Place…"}, Phrase{"Put one back on the board, by a ruling"}, "plus",
                      scene.offer(next(askPlace)));
}

Row prisonersRow(const Scene& scene, Team team) {
    Row row{Phrase{"Prisoners"}, Rule{"5.1"}};
    for (const PieceView& rook : scene.view.pieces) {
        if (rook.team != team) continue;
        int number = 0;
        for (const Home prisoner : rook.prisoners) {
            Tile& tile = row.names.emplace_back(scene.pieceTile(scene.view[prisoner]));
            tile.detail = scene.say(Phrase{"%1. %2", {spell(++number), tile.detail}});
        }
    }
    row.actions = {substituteTile(scene, team, Phrase{"Enlist a prisoner’s fighter for this team"}), placeTile(scene)};
    return row;
}

Row queenRow(const Scene& scene, Team team) {
    const auto isHeld = [&](const PieceView& piece) { return piece.team != team && piece.status == Status::Captured; };
    return {Phrase{"Captured Queen"},
            Rule{"8.1"},
            piecesThat(scene, isHeld),
            {scene.tile("ransom", Phrase{"Ransom…"}, Phrase{"An offer, a payment or a challenge"}, "unlock",
                        scene.offer(next(askRansomOf, other(team))))}};
}

Row fallenRow(const Scene& scene, Team team) {
    const auto fell = [&](const PieceView& piece) { return piece.team == team && piece.status == Status::Killed; };
    Row row{Phrase{"Fallen"}, noRule, piecesThat(scene, fell)};
    if (scene.match.game().has.rulings)
        row.actions = {placeTile(scene),
                       scene.tile("assign", Phrase{"Assign…"}, Phrase{"Give a fallen fighter another piece"}, "people",
                                  next(askAssign))};
    return row;
}

Row substitutionsRow(const Scene& scene, Team team) {
    Row row{Phrase{"Substitutions"}, Rule{"11.1"}};
    for (const Step& step : scene.match.steps())
        for (const Event& event : step.events) {
            const auto* made = std::get_if<event::Substituted>(&event);
            if (!made || !step.stands() || made->piece.team != team) continue;
            const std::string piece =
                scene.say(Phrase{"%1 from %2", {scene.kindHeading(made->piece.kind), spell(made->piece.home)}});
            const std::string& name = step.after.lineup->fighter(made->piece.home);
            const std::string& before = std::prev(&step)->after.lineup->fighter(made->piece.home);
            row.names.push_back(
                {.id = "substitution-" + spell(std::ssize(row.names) + 1),
                 .label = name.empty() ? scene.say(Phrase{"An enlisted fighter"}) : name,
                 .detail = before.empty() ? piece : scene.say(Phrase{"%1, in place of %2", {piece, before}}),
                 .piece = made->piece,
                 .isName = true});
        }
    const Count count = scene.view.teams[team].substitutions.value_or(Count{});
    row.actions = {substituteTile(scene, team, Phrase{"Used: %1 of %2", {spell(count.used), spell(count.limit)}})};
    return row;
}

Row convertsRow(const Scene& scene, Team team) {
    const auto isConvert = [&](const PieceView& piece) {
        return piece.team == team && piece.onBoard() && piece.convertTurns > 0;
    };
    Row row{Phrase{"Converts"}, Rule{"R.4"}, piecesThat(scene, isConvert)};
    for (Tile& tile : row.names)
        tile.detail =
            scene.say(Phrase{"%1. Turns left: %2", {tile.detail, spell(scene.view[tile.piece->home].convertTurns)}});
    return row;
}

Row standingRow(const Scene& scene, Team team, const Phrase& title, Rule rule) {
    return {title, rule,
            piecesThat(scene, [&](const PieceView& piece) { return piece.team == team && piece.onBoard(); })};
}

Row rowOn(const Scene& scene, prompts::TrayTopic topic, Team team) {
    using enum prompts::TrayTopic;
    switch (topic) {
    case Prisoners: return prisonersRow(scene, team);
    case Queen: return queenRow(scene, team);
    case Fallen: return fallenRow(scene, team);
    case Substitutions: return substitutionsRow(scene, team);
    case Converts: return convertsRow(scene, team);
    case Home: return standingRow(scene, team, Phrase{"The way home"}, Rule{"G.3"});
    case Leaving: break;
    }
    return standingRow(scene, team, Phrase{"Turns to leave"}, Rule{"G.4"});
}

}  // namespace

Result<Page> showFighters(const Scene& scene, Team team) {
    const prompts::NameTags tags = prompts::nameTagsAt(scene.match, scene.match.actionCount());
    std::array<std::vector<Tile>, 3> groups;
    for (const PieceView& piece : scene.view.pieces) {
        if (piece.team != team) continue;
        const bool hasYetToFight =
            tags[piece.home.index()].hasYetToFight && !scene.match.now().lineup->isVacant(piece.home);
        const std::size_t group = hasYetToFight && piece.status != Status::Absent ? 0 : piece.onBoard() ? 1 : 2;
        groups[group].push_back(scene.pieceTile(piece, Errand{Errand::To::Select, piece.home}));
    }

    const Phrase hint = groups[0].empty() ? Phrase{"Tap one to select the piece."}
                                          : Phrase{"Tap one to select the piece. A gold name has yet to fight."};
    Page page = scene.page(Phrase{"Fighters"}, hint, noRule);
    page.subject = scene.teamTile(team, Phrase{"%1 standing", {spell(scene.view.teams[team].standing)}});
    std::array headings{Phrase{"Yet to fight · %1"}, Phrase{"On the board · %1"}, Phrase{"Off the board · %1"}};
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (groups[group].empty()) continue;
        std::ranges::sort(groups[group], {}, [](const Tile& tile) { return searchKey(tile.label); });
        headings[group].values = {spell(std::ssize(groups[group]))};
        page.sections.push_back({scene.say(headings[group]), Section::Size::Small, groups[group]});
    }
    return page;
}

Result<Page> showTrayRow(const Scene& scene, prompts::TrayTopic topic, Team team) {
    Row row = rowOn(scene, topic, team);
    if (row.names.empty()) row.names = {scene.tile("none", Phrase{"None"}, {}, {}, {})};

    Page page = scene.page(row.title, {}, row.rule);
    page.subject = scene.teamTile(team, Phrase{"%1 standing", {spell(scene.view.teams[team].standing)}});
    if (!row.actions.empty()) page.sections.push_back({.size = Section::Size::Small, .tiles = row.actions});
    page.sections.push_back({.size = Section::Size::Wide, .tiles = row.names});
    return page;
}

}  // namespace layon::marshal
