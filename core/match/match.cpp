#include "core/match/match.h"

#include "core/match/free_text.h"
#include "core/match/limits.h"
#include "core/match/officiating.h"
#include "core/text/text.h"

namespace layon {
Result<Position> startingPosition(const GameInfo& game, const Setup& setup) {
    Result<Position> position = readFen(setup.position.empty() ? game.array : setup.position, game.array);
    if (position)
        for (const Piece& piece : position->board.pieces())
            if (piece.kind == Kind::Pawn) position->board.setKind(piece.home, game.pawnLetterKind);
    return position;
}

Checked mayBeAbsent(const GameInfo& game, const Board& board, Home piece) {
    if (!game.has.absentees) return refuse("In this game no piece can be absent");
    if (!board.find(piece)) return refuse("No piece starts on %1", Rule{"1.4"}, piece);
    if (board[piece].kind == Kind::King) return refuse("A King cannot be absent", Rule{"1.4"});
    return {};
}

Checked mayBeFighter(const Setup& setup, const Board& board, Home piece, std::string_view name) {
    if (!board.find(piece)) return refuse("No piece starts on %1", noRule, piece);
    return checkNotLeader(setup, name);
}

Result<Match> Match::start(const GameInfo& game, Setup setup) {
    if (const Checked checked = checkFreeText(setup); !checked) return refusalOf(checked);
    Result<Options> options = Options::of(game.options, setup.options);
    if (!options) return refusalOf(options);
    Result<Position> position = startingPosition(game, setup);
    if (!position) return refusalOf(position);
    setup.position = withSingleSpaces(setup.position);  // As its record will read back.
    for (const auto& [piece, name] : setup.fighters)
        if (const Checked checked = mayBeFighter(setup, position->board, piece, name); !checked)
            return refusalOf(checked);
    for (const Home piece : setup.absent) {
        if (const Checked checked = mayBeAbsent(game, position->board, piece); !checked) return refusalOf(checked);
        position->board.takeOff(piece, Status::Absent);
    }

    Step first;
    Result<std::unique_ptr<Game>> started = game.start(*position, *options, first.events);
    if (!started) return refusalOf(started);
    Moment& moment = first.after;
    moment.game = std::move(*started);
    moment.lineup = std::make_shared<const Lineup>(position->board, setup);
    moment.options = std::make_shared<const Options>(std::move(*options));
    moment.clocks.reach(std::nullopt, moment.prompt(), moment.game->turnNumber());
    return Match{game, std::move(setup), std::move(first)};
}

Match::Match(const GameInfo& game, Setup setup, Step first) : m_game(&game), m_setup(std::move(setup)) {
    constexpr std::size_t usualSteps = 128;
    m_steps.reserve(usualSteps);
    m_steps.push_back(std::move(first));
}

Checked Match::play(const Entry& entry) {
    Result<Step> step = stepFor(entry);
    if (!step) return refusalOf(step);
    m_steps.push_back(std::move(*step));
    if (const std::size_t undone = stepUndoneBy(actionCount())) m_steps[undone].undoneBy = actionCount();
    return {};
}

Result<Step> Match::preview(const Action& action) const { return stepFor(Entry{action, now().at}); }

void Match::rollBack(std::size_t count) {
    while (actionCount() > count) {
        if (const std::size_t undone = stepUndoneBy(actionCount())) m_steps[undone].undoneBy = 0;
        m_steps.pop_back();
    }
}

Result<Step> Match::stepFor(const Entry& entry) const {
    if (actionCount() >= limits::actions) return limits::tooManyActions();
    if (entry.at < now().at) return refuse("The time cannot go back: this one is earlier than the one before");
    if (const Checked checked = checkFreeText(entry.action); !checked) return refusalOf(checked);

    const Step& last = m_steps.back();
    Step step{entry, {}, now().later(entry.at)};
    step.events.reserve(2);  // What was done, and whose turn it then is.
    step.entry.joined = entry.joined && actionCount() > 0;
    step.tap = step.entry.joined ? last.tap : m_steps.size();
    if (std::holds_alternative<action::Undo>(entry.action)) {
        if (const Checked undone = undo(step); !undone) return refusalOf(undone);
        return step;
    }
    if (const Checked done = officiate(*m_game, m_setup, step); !done) return refusalOf(done);
    step.undoable = alwaysStands(entry.action) ? last.undoable : m_steps.size();
    step.redoable = redoableAfter(entry.action);
    return step;
}

// 11.4 The match is as it was when the undone action was recorded, clocks and all. Only a hold stands.
Checked Match::undo(Step& step) const {
    const std::size_t target = m_steps.back().undoable;
    if (target == 0) return refuse("There is nothing to undo", Rule{"11.4"});
    const Step& before = m_steps[target - 1];

    Moment restored = before.after.later(m_steps[target].entry.at);
    restored.at = step.after.at;
    const bool liftsAdjournment =
        step.after.adjourned && std::holds_alternative<action::Adjourn>(m_steps[target].entry.action);
    if (!liftsAdjournment) {
        restored.heldSince = step.after.heldSince;
        restored.adjourned = step.after.adjourned;
    }
    step.after = std::move(restored);
    step.events.emplace_back(event::Undone{target});
    step.undoable = before.undoable;
    step.redoable = m_steps.size();
    return {};
}

// Recording the undone action again leaves the next one to redo; anything else starts a new history.
std::size_t Match::redoableAfter(const Action& action) const {
    const std::size_t undo = m_steps.back().redoable;
    if (undo == 0 || alwaysStands(action)) return undo;
    return spell(action) == spell(m_steps[stepUndoneBy(undo)].entry.action) ? m_steps[undo - 1].redoable : 0;
}

// 0 if that step is no `undo`.
std::size_t Match::stepUndoneBy(std::size_t undo) const {
    return std::holds_alternative<action::Undo>(m_steps[undo].entry.action) ? m_steps[undo - 1].undoable : 0;
}

std::vector<std::size_t> Match::undoTap() const {
    const std::size_t latest = m_steps.back().undoable;
    return latest == 0 ? std::vector<std::size_t>{} : rewindTo(m_steps[latest].tap - 1);
}

std::vector<std::size_t> Match::rewindTo(std::size_t step) const {
    std::vector<std::size_t> going;
    for (std::size_t next = m_steps.back().undoable; next > step; next = m_steps[next - 1].undoable)
        going.push_back(next);
    return going;
}

std::vector<std::size_t> Match::redoTap() const {
    std::vector<std::size_t> coming;
    for (std::size_t undo = m_steps.back().redoable; undo != 0; undo = m_steps[undo - 1].redoable) {
        const std::size_t undone = stepUndoneBy(undo);
        if (!coming.empty() && m_steps[undone].tap != m_steps[coming.front()].tap) break;
        coming.push_back(undone);
    }
    return coming;
}

}  // namespace layon
