#include "tests/prompts/tapper.h"

#include <algorithm>

#include "core/record/record.h"
#include "tests/prompts/answers.h"
#include "tests/support/catch.h"

namespace layon::test {
namespace {

Match replayed(std::string_view text) {
    auto match = record::replay(text);
    if (!match) FAIL(match.error().line << ": " << explain(match.error().refusal));
    return std::move(*match);
}

}  // namespace

Tapper::Tapper(std::string_view record) : m_match{replayed(record)}, m_question{prompts::ask(m_match, {})} {}

const prompts::Answer& Tapper::answer(std::string_view id) const {
    const auto answers = prompts::answersOf(m_question);
    const auto found = std::ranges::find(answers, id, &prompts::Answer::id);
    if (found == answers.end()) FAIL("No answer is called " << id);
    return **found;
}

prompts::Response Tapper::responseTo(std::string_view target) const {
    if (const auto square = parseSquare(target)) return prompts::tapSquare(m_match, m_question, *square);
    return answer(target).response;
}

Refusal Tapper::refusalOf(std::string_view target) const {
    const prompts::Response response = responseTo(target);
    REQUIRE(std::holds_alternative<Refusal>(response));
    return std::get<Refusal>(response);
}

void Tapper::follow(const prompts::Response& response) {
    if (const auto* refusal = std::get_if<Refusal>(&response)) FAIL(explain(*refusal));
    const auto* recording = std::get_if<prompts::Recording>(&response);
    if (recording) {
        for (const Action& action : recording->actions)
            REQUIRE(m_match.play({action, m_match.now().at, &action != &recording->actions.front()}));
    }
    m_question = prompts::ask(m_match, recording ? recording->then : std::get<prompts::Draft>(response));
}

}  // namespace layon::test
