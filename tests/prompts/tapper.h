#pragma once

#include <string>
#include <string_view>

#include "core/prompts/question.h"

namespace layon::test {

// A marshal with nothing but the question on the screen.
class Tapper {
public:
    explicit Tapper(std::string_view record);

    const Match& match() const { return m_match; }
    const prompts::Question& question() const { return m_question; }

    // The answer with that id, which must be in sight.
    const prompts::Answer& answer(std::string_view id) const;

    // What a tap on a square ("e4") or an answer would do.
    prompts::Response responseTo(std::string_view target) const;
    Refusal refusalOf(std::string_view target) const;

    template <typename... Targets>
    void tap(Targets... targets) {
        (follow(responseTo(targets)), ...);
    }
    void follow(const prompts::Response& response);

    std::string latest() const { return spell(m_match.steps().back().entry.action); }
    prompts::SquareMark markOn(std::string_view square) const {
        return m_question.overlay.markAt(*parseSquare(square));
    }

private:
    Match m_match;
    prompts::Question m_question;
};

}  // namespace layon::test
