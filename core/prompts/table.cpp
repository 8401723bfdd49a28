#include "core/prompts/table.h"

#include "core/pgn/san.h"
#include "core/prompts/scene.h"

namespace layon::prompts {
namespace {

// Empty for an action that is no turn. Chess has no notation for the other games' own moves, so those are in words.
std::string notationOf(const Match& match, std::size_t index, const Translate& translate) {
    const Step& step = match.steps()[index];
    const Game& before = *match.steps()[index - 1].after.game;
    const auto ofMove = [&](const action::Move& move) {
        const Piece& piece = *before.board().at(move.from);
        if (piece.kind == Kind::Triangle) return spell(move.from) + "–" + spell(move.to);
        if (match.game().has.abilities) {
            const std::string letter(piece.kind == Kind::Pawn ? 0 : 1, fenLetter({.kind = piece.kind}));
            return letter + spell(move.from) + (findEvent<event::Attacked>(step.events) ? "×" : "–") + spell(move.to);
        }
        const auto* transport = findEvent<event::Transported>(step.events);
        return pgn::writeSan(before, move, step.events) + (transport ? " (" + spell(transport->to) + ')' : "");
    };
    const auto in = [&](const Phrase& words) { return say(words, translate); };
    return std::visit(
        Overloaded{
            ofMove, [&](const action::Pass&) { return in(Phrase{"pass"}); },
            [&](const action::Through& through) { return in(Phrase{"through %1", {spell(through.portal)}}); },
            [&](const action::Call& call) { return in(Phrase{"call %1–%2", {spell(call.from), spell(call.to)}}); },
            [&](const action::Convert& convert) { return in(Phrase{"convert %1", {spell(convert.target)}}); },
            [&](const action::Swap& swap) { return in(Phrase{"swap %1", {spell(swap.bishop)}}); },
            [](const auto&) { return std::string{}; }},
        step.entry.action);
}

}  // namespace

std::vector<MovePair> moveListOf(const Match& match, const Translate& translate) {
    std::vector<MovePair> pairs;
    for (std::size_t index = 1; index <= match.actionCount(); ++index) {
        const std::string move = match.steps()[index].stands() ? notationOf(match, index, translate) : "";
        if (move.empty()) continue;
        const Team team = match.steps()[index - 1].after.game->decider().team;
        if (team == Team::White || pairs.empty()) pairs.push_back({static_cast<int>(pairs.size()) + 1, {{"…", ""}}});
        pairs.back().moves[team] = move;
    }
    return pairs;
}

action::End resignationOf(Team team, const Translate& translate) {
    return {other(team), say(Phrase{"Resignation"}, translate)};
}

action::End drawOf(const View& view, const Translate& translate) {
    return {std::nullopt,
            say(view.drawGrounds.empty() ? Phrase{"By agreement"} : inWords(view.drawGrounds.front()), translate)};
}

std::optional<action::End> lossOnTime(const Match& match, Millis now, const Translate& translate) {
    const std::optional<Team> team = match.now().spender();
    const std::optional<ClockReading> clock = team ? match.now().ownClock(*team, now) : std::nullopt;
    if (!clock || clock->remaining > Millis::zero()) return std::nullopt;
    const Board& board = match.now().game->board();
    const bool cannotWin = !match.game().has.abilities && board.countStanding(other(*team)) == 1 &&
                           board.standing(other(*team), Kind::King);
    return action::End{cannotWin ? std::nullopt : std::optional{other(*team)}, say(Phrase{"Out of time"}, translate)};
}

std::optional<std::size_t> beforeOwnTurn(const Match& match) {
    for (const std::size_t step : match.standingFrom(1)) {
        const Prompt asked = match.steps()[step - 1].after.prompt();
        if (!match.steps()[step].entry.action.byComputer && (asked == Prompt::Move || asked == Prompt::Portal))
            return step - 1;
    }
    return std::nullopt;
}

}  // namespace layon::prompts
