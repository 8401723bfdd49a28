#pragma once

#include "core/prompts/question.h"

namespace layon::prompts {

// Every answer that is in sight.
inline std::vector<const Answer*> answersOf(const Question& question) {
    std::vector<const Answer*> answers;
    for (const auto* group : {&question.choices, &question.cardAnswers, &question.smallAnswers})
        for (const Answer& answer : *group) answers.push_back(&answer);
    for (const AnswerRow& row : question.rows)
        for (const Answer& answer : row.answers) answers.push_back(&answer);
    for (const Notice& notice : question.notices) answers.push_back(&notice.answer);
    if (question.primary) answers.push_back(&*question.primary);
    return answers;
}

}  // namespace layon::prompts
