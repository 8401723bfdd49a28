#include "core/marshal/trail.h"

#include "core/marshal/questions.h"

namespace layon::marshal {

Trail::Trail() : m_questions{askMenu} {}

void Trail::follow(Next next) {
    if (next.replaces) back();
    m_questions.push_back(std::move(next.make));
}

void Trail::back() {
    if (!isAtMenu()) m_questions.pop_back();
}

// The menu itself is never refused.
Trail::Showing Trail::ask(const Match& match, const Translate& translate, Hindrances hindrances) {
    const Scene scene{match, translate, std::move(hindrances)};
    std::optional<Refusal> setback;
    while (true) {
        Result<Page> page = m_questions.back()(scene);
        if (page) return {std::move(*page), setback};
        if (!setback) setback = page.error();
        m_questions.pop_back();
    }
}

Response tapSquare(const Page& page, Square square) {
    if (const auto found = page.squares.find(square); found != page.squares.end()) return found->second;
    if (page.squares.empty()) return {};
    return refuse("Nobody stands on %1", noRule, square).value();
}

}  // namespace layon::marshal
