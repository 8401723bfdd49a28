#pragma once

#include "core/lineup/readiness.h"
#include "core/marshal/page.h"
#include "core/match/match.h"

namespace layon::marshal {

// The questions from the menu to the one that is showing.
class Trail {
public:
    Trail();

    void follow(Next next);
    void back();
    bool isAtMenu() const { return m_questions.size() == 1; }

    struct Showing {
        Page page;
        std::optional<Refusal> setback;  // Why later questions had to be dropped.
    };

    // The latest question that still holds. Undo stays open under the menu, so any of them may have ceased to.
    Showing ask(const Match& match, const Translate& translate = {}, Hindrances hindrances = {});

private:
    std::vector<PageMaker> m_questions;
};

Response tapSquare(const Page& page, Square square);

}  // namespace layon::marshal
