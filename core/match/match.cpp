#include "core/match/match.h"

#include <algorithm>

#include "core/match/free_text.h"
#include "core/match/limits.h"
#include "core/match/officiating.h"
#include "core/match/recast.h"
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
    setInForce(actionCount(), true);
    return {};
}

// What a step does to earlier ones is done when it is played, and put right when it is taken back.
void Match::setInForce(std::size_t step, bool isInForce) {
    for (auto& [earlier, lineup] : m_steps[step].recast) std::swap(m_steps[earlier].after.lineup, lineup);
    std::vector<std::size_t> taken = m_steps[step].takesBack;
    if (!isInForce) std::ranges::reverse(taken);
    for (const std::size_t earlier : taken) {
        m_steps[earlier].undoneBy = isInForce ? step : 0;
        setInForce(earlier, !isInForce);
    }
}

Result<Step> Match::preview(const Action& action) const { return stepFor(Entry{action, now().at}); }

void Match::rollBack(std::size_t count) {
    while (actionCount() > count) {
        setInForce(actionCount(), false);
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
    step.reworked = last.reworked;
    const auto* note = std::get_if<action::Note>(&entry.action);
    step.played = last.played + (note ? 0 : 1);
    if (note && note->kind != action::NoteKind::Story && note->number > step.played)
        return refuse("The match has not had %1 actions", noRule, note->number);
    const auto* undoing = std::get_if<action::Undo>(&entry.action);
    if (undoing && undoing->amended == 0) {
        if (const Checked undone = undo(step); !undone) return refusalOf(undone);
        return step;
    }
    const auto* played = std::get_if<action::Played>(&entry.action);
    const Checked done = undoing  ? amend(step, undoing->amended)
                         : played ? recast(m_setup, m_steps, *played, step)
                                  : officiate(*m_game, m_setup, step);
    if (!done) return refusalOf(done);
    if (step.reworked > limits::reworkedSteps) return limits::tooMuchRework();
    step.undoable = alwaysStands(entry.action) ? last.undoable : m_steps.size();
    step.redoable = redoableAfter(entry.action);
    return step;
}

Checked Match::undo(Step& step) const {
    const std::size_t target = m_steps.back().undoable;
    if (target == 0) return refuse("There is nothing to undo", Rule{"11.4"});
    step.takesBack = {target};
    takeBack(step);
    step.undoable = m_steps[target - 1].undoable;
    step.redoable = m_steps.size();
    return {};
}

// 12.7
Checked Match::amend(Step& step, int count) const {
    step.takesBack = standingFrom(1);
    if (std::ssize(step.takesBack) < count) return refuse("Fewer than %1 actions stand", Rule{"12.7"}, count);
    step.takesBack.resize(static_cast<std::size_t>(count));
    step.takesBack.shrink_to_fit();
    step.reworked += actionCount();
    takeBack(step);
    return {};
}

// 11.4 The match is as it was when the earliest of those actions was recorded, clocks and all. Only a hold stands.
void Match::takeBack(Step& step) const {
    const std::size_t target = step.takesBack.back();
    Moment restored = m_steps[target - 1].after.later(m_steps[target].entry.at);
    restored.at = step.after.at;
    for (const std::size_t taken : step.takesBack)
        for (const auto& [earlier, lineup] : m_steps[taken].recast)
            if (earlier == target - 1) restored.lineup = lineup;
    const bool liftsAdjournment =
        step.after.adjourned && std::holds_alternative<action::Adjourn>(m_steps[target].entry.action);
    if (!liftsAdjournment) {
        restored.heldSince = step.after.heldSince;
        restored.adjourned = step.after.adjourned;
    }
    step.after = std::move(restored);
    step.events.emplace_back(event::Undone{target});
}

// Recording the undone action again leaves the next one to redo; anything else starts a new history.
std::size_t Match::redoableAfter(const Action& action) const {
    const std::size_t undo = m_steps.back().redoable;
    if (undo == 0 || alwaysStands(action)) return undo;
    return spell(action) == spell(m_steps[stepUndoneBy(undo)].entry.action) ? m_steps[undo - 1].redoable : 0;
}

std::vector<std::size_t> Match::standingFrom(std::size_t step) const {
    std::vector<std::size_t> standing = rewindTo(std::max<std::size_t>(step, 1) - 1);
    std::erase_if(standing, [&](std::size_t each) {
        return !m_steps[each].stands() || std::holds_alternative<action::Undo>(m_steps[each].entry.action);
    });
    return standing;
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
