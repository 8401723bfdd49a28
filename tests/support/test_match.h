#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/record/record.h"

namespace layon::test {

inline Square square(std::string_view name) { return parseSquare(name).value(); }
inline Home home(std::string_view name) { return Home{square(name)}; }

// A match in the record's own words. A line that should be accepted and is not throws, which fails the test.
class TestMatch {
public:
    explicit TestMatch(std::string_view record = "") : m_match(replayed(record)) {}

    // Each line may start with a time, and with + for the same tap.
    template <typename... Lines>
    void play(const Lines&... lines) {
        (playLine(lines), ...);
    }

    Refusal refusalOf(std::string_view line) const {
        Match copy = m_match;
        const Checked played = copy.play(entryOf(line));
        if (played) throw std::runtime_error{"Not refused: " + spell(line)};
        return played.error();
    }

    // The latest event of a kind.
    template <typename Wanted>
    Wanted latest() const {
        const Wanted* found = nullptr;
        for (const Step& step : m_match.steps())
            for (const Event& event : step.events)
                if (const auto* wanted = std::get_if<Wanted>(&event)) found = wanted;
        if (!found) throw std::runtime_error{"No such event"};
        return *found;
    }

    PieceView piece(std::string_view homeName) const { return m_match.view()[home(homeName)]; }

    Match& operator*() { return m_match; }
    Match* operator->() { return &m_match; }
    const Match& operator*() const { return m_match; }
    const Match* operator->() const { return &m_match; }

private:
    static Match replayed(std::string_view record) {
        record::Read<Match> match = record::replay(record);
        if (!match)
            throw std::runtime_error{"Line " + std::to_string(match.error().line) + ": " +
                                     explain(match.error().refusal)};
        return std::move(*match);
    }

    Entry entryOf(std::string_view line) const {
        const auto entry = record::Reader{}.take(line);
        if (!entry) throw std::runtime_error{spell(line) + ": " + explain(entry.error().refusal)};
        Entry timed = entry->value();
        if (!line.starts_with('[')) timed.at = m_match.now().at;
        return timed;
    }

    void playLine(std::string_view line) {
        if (const Checked played = m_match.play(entryOf(line)); !played)
            throw std::runtime_error{spell(line) + ": " + explain(played.error())};
    }

    Match m_match;
};

}  // namespace layon::test
