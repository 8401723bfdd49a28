#include "core/marshal/log.h"

#include "core/herald/chronicle.h"
#include "core/marshal/questions.h"
#include "core/prompts/step_label.h"

namespace layon::marshal {
namespace {

constexpr Rule logRule{"11.4"};

Result<Page> askWhetherToRewind(const Scene& scene, std::size_t step) {
    const Step& kept = scene.match.steps()[step];
    if (!kept.stands()) return refuse("That line has been undone", logRule);
    Page page = scene.page(Phrase{"Rewind to here?"},
                           Phrase{"The board is as it would be. The lines listed are taken back."}, logRule);
    page.part = Part::Log;
    page.steps = scene.match.rewindTo(step);
    if (page.steps.empty()) return refuse("The match already stands at that line", logRule);

    // A note or a hold outlives an undo, so the moment to show is the one before the earliest action that goes.
    page.board = scene.match.steps()[page.steps.back() - 1].after.view();
    page.overlay = prompts::overlayOf(*page.board);

    const LogLine line = logLine(scene.match, step, scene.translate);
    page.subject = scene.tile({}, Phrase{"%1", {line.label}}, Phrase{"The last line kept, at %1", {line.time}}, {}, {});
    page.verdict = scene.say(Phrase{"Actions taken back: %1. Redo brings them back, until something new is recorded.",
                                    {spell(std::ssize(page.steps))}});
    page.primary = scene.tile("rewind-here", Phrase{"Rewind"}, {}, "first", Rewind{step});
    return page;
}

}  // namespace

std::vector<std::size_t> linesOfLog(const Match& match) {
    std::vector<std::size_t> lines;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t step = match.actionCount(); step > 0; --step)
        if (steps[step].stands() && !std::holds_alternative<action::Undo>(steps[step].entry.action))
            lines.push_back(step);
    lines.push_back(0);
    return lines;
}

LogLine logLine(const Match& match, std::size_t step, const Translate& translate) {
    const int turn = match.steps()[step == 0 ? 0 : step - 1].after.game->turnNumber();
    return {herald::matchTime(match.steps()[step].entry.at),
            turn == 0 ? "" : say(Phrase{"Turn %1", {spell(turn)}}, translate),
            prompts::stepLabel(match, step, translate),
            herald::written(herald::account(match, step, record::Audience::Marshal, {.translate = translate}))};
}

Result<Page> askRewind(const Scene& scene) {
    Page page =
        scene.page(Phrase{"Match log"}, Phrase{"The latest line is first. Tap the last one that was right."}, logRule);
    page.part = Part::Log;
    page.steps = linesOfLog(scene.match);
    page.withStep = [](std::size_t step) { return next(askWhetherToRewind, step); };
    return page;
}

}  // namespace layon::marshal
