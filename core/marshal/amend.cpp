#include <algorithm>

#include "core/marshal/log.h"
#include "core/marshal/questions.h"
#include "core/match/amendment.h"
#include "core/prompts/step_label.h"

// 12.7 One old entry is changed, and what followed it is kept.
namespace layon::marshal {
namespace {

constexpr Rule amendRule{"12.7"};

Result<Page> askWhetherToAmend(const Scene& scene, std::size_t step, const std::optional<Action>& replacement) {
    const Result<Amendment> amendment = amendmentOf(scene.match, step, replacement);
    if (!amendment) return refusalOf(amendment);
    const bool dropsAny = !amendment->dropped.empty();
    Page page = scene.page(Phrase{"Change it?"},
                           dropsAny ? Phrase{"The board is as it would be. The lines listed can no longer be played."}
                                    : Phrase{"The board is as it would be. Every later line is kept."},
                           amendRule);
    if (dropsAny) page.part = Part::Log;
    page.steps = amendment->dropped;
    page.board = amendment->after.view();
    page.overlay = prompts::overlayOf(*page.board);

    const Phrase change =
        replacement ? Phrase{"%1", {prompts::actionLabel(scene.match, step - 1, *replacement, scene.translate)}}
                    : Phrase{"Left out"};
    page.subject =
        scene.tile({}, change, Phrase{"Was: %1", {prompts::stepLabel(scene.match, step, scene.translate)}}, {}, {});
    page.verdict = scene.say(
        Phrase{"Later lines kept: %1. Dropped: %2.",
               {spell(std::ssize(amendment->actions) - (replacement ? 2 : 1)), spell(std::ssize(page.steps))}});
    page.primary = scene.tile("amend-here", Phrase{"Change"}, {}, "check", Recording{amendment->actions});
    return page;
}

Result<Page> amendingPage(const Scene& scene, std::size_t step, const Phrase& hint) {
    const std::vector<std::size_t> standing = scene.match.standingFrom(step);
    if (standing.empty() || standing.back() != step) return refuse("That line has been undone", amendRule);
    const LogLine line = logLine(scene.match, step, scene.translate);
    Page page = scene.page(Phrase{"What should it have been?"}, hint, amendRule);
    page.subject = scene.tile({}, Phrase{"%1", {line.label}}, Phrase{"As recorded, at %1", {line.time}}, {}, {});
    return page;
}

Tile replacementTile(const Scene& scene, std::size_t step, const Action& action) {
    Tile tile{.id = spell(action),
              .label = prompts::actionLabel(scene.match, step - 1, action, scene.translate),
              .response = next(askWhetherToAmend, step, std::optional{action})};
    if (const auto* move = std::get_if<action::Move>(&action); move && move->via)
        tile.detail = scene.say(Phrase{"By way of %1", {spell(*move->via)}});
    else if (move && move->promotion)
        tile.detail = scene.kindHeading(*move->promotion);
    return tile;
}

// A Knight's route, or a promotion.
Result<Page> askWhichWay(const Scene& scene, std::size_t step, const Actions& ways) {
    return amendingPage(scene, step, {}).map([&](Page page) {
        page.sections = {{}};
        for (const Action& way : ways) page.sections.front().tiles.push_back(replacementTile(scene, step, way));
        return page;
    });
}

Result<Page> askReplacement(const Scene& scene, std::size_t step, std::optional<Square> from);

void offerMoves(const Scene& scene, Page& page, std::size_t step, std::optional<Square> from) {
    const Moment& before = scene.match.steps()[step - 1].after;
    page.board = before.view();
    std::map<Square, Actions> ways;
    for (const Action& action : before.listedActions()) {
        const auto* move = std::get_if<action::Move>(&action);
        if (move) page.squares[move->from] = instead(askReplacement, step, std::optional{move->from});
        if (move && move->from == from) ways[move->to].push_back(action);
    }
    if (from) page.overlay.mark(*from, prompts::SquareMark::Selected);
    for (const auto& [to, moves] : ways)
        offerSquare(page, to,
                    moves.size() > 1 ? next(askWhichWay, step, moves)
                                     : next(askWhetherToAmend, step, std::optional{moves.front()}));
    for (const PieceView& piece : page.board->pieces)
        if (piece.onBoard())
            page.squares.try_emplace(piece.square, refuse("That move was not open at the time", amendRule).value());
}

// Those of the entry's own kind come first. A combat's many marks are offered only in place of their like.
Section alternativesTo(const Scene& scene, std::size_t step) {
    const Action& recorded = scene.match.steps()[step].entry.action;
    const Moment& before = scene.match.steps()[step - 1].after;
    std::map<std::size_t, Actions> byKind;
    for (const Action& action : before.listedActions())
        if (spell(action) != spell(recorded) && !std::holds_alternative<action::Move>(action))
            byKind[action.index()].push_back(action);

    Section section{.size = Section::Size::Wide};
    const bool isCombat = before.prompt() == Prompt::Clear || before.prompt() == Prompt::Fight;
    for (const bool isOwnKind : {true, false})
        for (const auto& [kind, actions] : byKind)
            if ((kind == recorded.index()) == isOwnKind && (isOwnKind || !isCombat || actions.size() <= 3))
                for (const Action& action : actions) section.tiles.push_back(replacementTile(scene, step, action));
    section.tiles.push_back(scene.tile("leave-out", Phrase{"Nothing: it did not happen"}, {}, "bin",
                                       next(askWhetherToAmend, step, std::optional<Action>{})));
    return section;
}

Result<Page> askReplacement(const Scene& scene, std::size_t step, std::optional<Square> from) {
    const bool isMove = scene.match.steps()[step - 1].after.prompt() == Prompt::Move;
    const Phrase hint = isMove ? Phrase{"Tap a piece and where it went, or one of the answers."} : Phrase{};
    return amendingPage(scene, step, hint).map([&](Page page) {
        if (isMove) offerMoves(scene, page, step, from);
        page.sections = {alternativesTo(scene, step)};
        return page;
    });
}

}  // namespace

Result<Page> askAmend(const Scene& scene) {
    Page page = scene.page(Phrase{"Which entry was wrong?"}, Phrase{"The latest is first."}, amendRule);
    page.part = Part::Log;
    page.steps = scene.match.standingFrom(1);
    if (page.steps.empty()) return refuse("Nothing has been recorded yet", amendRule);
    page.withStep = [](std::size_t step) { return next(askReplacement, step, std::optional<Square>{}); };
    return page;
}

}  // namespace layon::marshal
