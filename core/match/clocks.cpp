#include "core/match/clocks.h"

namespace layon {
namespace {

std::chrono::seconds lengthAt(Prompt prompt, const Options& options) {
    switch (prompt) {
    case Prompt::Move: return std::chrono::seconds{options.number(option::moveSeconds)};
    case Prompt::Clear: return std::chrono::seconds{options.number(option::clearSeconds)};
    case Prompt::Return: return std::chrono::seconds{options.number(option::returnSeconds)};
    default: return {};
    }
}

}  // namespace

void Clocks::run(Millis time) {
    if (!m_move.isStopped) m_move.used += time;
    m_field.used += time;
}

void Clocks::reach(std::optional<Prompt> from, Prompt to, int turnNumber) {
    if (from != to) m_field = {};
    if (to == Prompt::Move && turnNumber != m_turnTimed) {
        m_move = {};
        m_turnTimed = turnNumber;
    }
}

void Clocks::extend(Prompt prompt, Millis time) { timerAt(prompt).added += time; }

// The time already used is given back rather than forgotten, so that the figures still count it.
void Clocks::restart(Prompt prompt) { timerAt(prompt).added = timerAt(prompt).used; }

std::optional<ClockReading> Clocks::readOwn(Team team, const Options& options) const {
    const Millis length = std::chrono::minutes{options.number(option::clockMinutes)};
    if (length == Millis::zero()) return std::nullopt;
    const std::chrono::seconds earned{m_turns[team] * options.number(option::incrementSeconds)};
    return ClockReading{length + earned - m_spent[team], length};
}

std::optional<ClockReading> Clocks::read(Prompt prompt, const Options& options) const {
    const Millis length = lengthAt(prompt, options);
    if (length == Millis::zero()) return std::nullopt;
    const Timer& timer = prompt == Prompt::Move ? m_move : m_field;
    return ClockReading{length + timer.added - timer.used, length, timer.isStopped, timer.isStopped};
}

}  // namespace layon
