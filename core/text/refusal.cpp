#include "core/text/refusal.h"

namespace layon {

std::string explain(const Refusal& refusal, const Translate& translate) {
    std::string why = say(refusal.why, translate);
    if (refusal.rule.empty()) return why;
    return say(Phrase{"%1. See rule %2", {why, spell(refusal.rule)}}, translate);
}

}  // namespace layon
