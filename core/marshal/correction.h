#pragma once

#include <vector>

#include "core/match/action.h"
#include "core/match/view.h"

namespace layon::marshal {

// 12.1 The changes gathered for one "play stands". They are judged together, so on the way they may break any rule.
class Correction {
public:
    // A match that is taken up from the scoresheet, where many pieces have moved.
    static Correction fromPaper(const View& view);
    bool isFromPaper() const { return m_isFromPaper; }

    // In place of any earlier change to the same thing.
    Correction with(const action::Change& change) const;

    // Those that make a difference to this view.
    std::vector<action::Change> changesTo(const View& view) const;

    // The view as asked for, whether or not the rules would accept it.
    View appliedTo(View view) const;

private:
    std::vector<action::Change> m_changes;
    bool m_isFromPaper = false;
};

}  // namespace layon::marshal
