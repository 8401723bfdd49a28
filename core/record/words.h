#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/match/action.h"
#include "core/text/spelling.h"

namespace layon::record {

// The words of one line, taken from left to right. The first that does not fit is remembered and the rest read as
// defaults, so that a line's grammar can be written straight down and judged once, by `finish`.
class Words {
public:
    explicit Words(std::string_view line);

    bool atEnd() const { return m_next.shape == Shape::End; }
    bool nextIs(std::string_view keyword) const;
    bool nextIsText() const { return m_next.shape == Shape::Text; }
    bool nextIsHome() const { return m_next.shape == Shape::Bare && m_next.letters.starts_with('@'); }

    // Takes the next word only if it is this one.
    bool accept(std::string_view keyword);
    std::optional<Millis> acceptTime();

    std::string keyword();  // In lower case.
    std::string verbatim();
    std::string text();
    std::string textIfAny() { return nextIsText() ? text() : std::string{}; }
    int count();
    Square square();
    Home home();
    PieceName pieceName() { return nextIsHome() ? PieceName{home()} : PieceName{square()}; }

    // True for the first word, false for the second.
    bool either(std::string_view yes, std::string_view no);

    template <Spelled Enum>
    Enum oneOf() {
        for (const char* word : spellings(Enum{}))
            if (accept(word)) return *parse<Enum>(word);
        misfit();
        return Enum{};
    }

    // The same, or none for the word `none`.
    template <Spelled Enum>
    std::optional<Enum> oneOfOr(std::string_view none) {
        return accept(none) ? std::nullopt : std::optional{oneOf<Enum>()};
    }

    void misfit();
    void require(const Checked& checked);

    // `form` shows how the line is written.
    Checked finish(std::string_view form);
    const std::optional<Refusal>& fault() const { return m_fault; }

private:
    enum class Shape : std::uint8_t { Bare, Text, Time, End };
    struct Word {
        Shape shape = Shape::End;
        std::string letters;
    };

    std::string take();
    void scan();
    void scanText(std::string_view closer);
    bool skip(std::string_view prefix);
    bool skipSpace();

    std::string_view m_rest;
    Word m_next;
    std::optional<Word> m_misfit;
    std::optional<Refusal> m_fault;
};

}  // namespace layon::record
