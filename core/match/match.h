#pragma once

#include <vector>

#include "core/match/setup.h"
#include "core/match/step.h"

namespace layon {

// A set-up and a list of actions. It waits at one prompt, and keeps every moment that it has passed through.
class Match {
public:
    static Result<Match> start(const GameInfo& game, Setup setup);

    const GameInfo& game() const { return *m_game; }
    const Setup& setup() const { return m_setup; }

    // Step N holds the Nth action.
    const std::vector<Step>& steps() const { return m_steps; }
    std::size_t actionCount() const { return m_steps.size() - 1; }

    const Moment& now() const { return m_steps.back().after; }
    Prompt prompt() const { return now().prompt(); }
    View view() const { return now().view(); }
    Actions listedActions() const { return now().listedActions(); }

    // A refusal changes nothing.
    Checked play(const Entry& entry);

    // What an action would do, or why it is closed.
    Result<Step> preview(const Action& action) const;

    // Forgets the entries after the first `count`: for those that could not be saved.
    void rollBack(std::size_t count);

    // The steps that one tap of Undo takes back, latest first. It records an `undo` for each.
    std::vector<std::size_t> undoTap() const;

    // The steps that go if the match is rewound to just after `step`, latest first.
    std::vector<std::size_t> rewindTo(std::size_t step) const;

    // The actions from `step` on that stand, latest first: those that an `amend` must take back to change it.
    std::vector<std::size_t> standingFrom(std::size_t step) const;

    // The undone steps whose actions one tap of Redo records again, earliest first.
    std::vector<std::size_t> redoTap() const;

    // Titles, pronunciations and the like bear on no rule, so they can be brought up to date.
    void setPeople(std::vector<Person> people) { m_setup.people = std::move(people); }

private:
    Match(const GameInfo& game, Setup setup, Step first);

    Result<Step> stepFor(const Entry& entry) const;
    Checked undo(Step& step) const;
    Checked amend(Step& step, int count) const;
    void takeBack(Step& step) const;
    void setInForce(std::size_t step, bool isInForce);
    std::size_t redoableAfter(const Action& action) const;
    std::size_t stepUndoneBy(std::size_t undo) const { return m_steps[undo].takesBack.front(); }

    const GameInfo* m_game;
    Setup m_setup;
    std::vector<Step> m_steps;
};

// The board that a set-up describes, before anyone is absent.
Result<Position> startingPosition(const GameInfo& game, const Setup& setup);

// What a set-up may say of one piece (1.3, 1.4).
Checked mayBeAbsent(const GameInfo& game, const Board& board, Home piece);
Checked mayBeFighter(const Setup& setup, const Board& board, Home piece, std::string_view name);

}  // namespace layon
