#include "core/text/phrase.h"

namespace layon {

std::string say(const Phrase& phrase, const Translate& translate) {
    const std::string pattern = translate ? translate(phrase.pattern) : std::string{phrase.pattern};
    std::string said;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool isPlaceholder = pattern[at] == '%' && pattern[at + 1] >= '1' && pattern[at + 1] <= '9' &&
                                   static_cast<std::size_t>(pattern[at + 1] - '1') < phrase.values.size();
        if (!isPlaceholder) {
            said += pattern[at];
            continue;
        }
        said += phrase.values[static_cast<std::size_t>(pattern[++at] - '1')];
        // Teams are often plurals: "the Herons’ King".
        if (constexpr std::string_view owning = "’s";
            said.ends_with('s') && pattern.substr(at + 1).starts_with(owning)) {
            said += "’";
            at += owning.size();
        }
    }
    return said;
}

}  // namespace layon
