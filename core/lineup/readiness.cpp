#include "core/lineup/readiness.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon {
namespace {

std::string leadingWord(std::string_view answer) {
    const std::string key = nameKey(answer);
    return key.substr(0, key.find_first_of(" ,.;:!(", 1));
}

}  // namespace

Phrase inWords(Check check) {
    switch (check) {
    case Check::SignedIn: return Phrase{"Signed in"};
    case Check::Waiver: return Phrase{"Waiver"};
    case Check::Authorisation: return Phrase{"Authorisation"};
    case Check::Armour: return Phrase{"Armour"};
    case Check::Weapons: return Phrase{"Weapons"};
    case Check::Consent: break;
    }
    return Phrase{"Parent’s consent"};
}

Checks checksDue(const Papers& papers, Role role, const Checks& inUse) {
    Checks due = inUse;
    std::erase_if(due, [&](Check check) {
        return (role != Role::Fighter && check != Check::SignedIn) || (check == Check::Consent && !papers.isMinor);
    });
    return due;
}

std::string hindranceOf(const Papers& papers, Role role, const Checks& inUse, const Translate& translate) {
    if (papers.hasWithdrawn) return say(Phrase{"Withdrawn for today"}, translate);
    std::string lacking;
    for (const Check check : checksDue(papers, role, inUse))
        if (!papers.passed.contains(check)) lacking += (lacking.empty() ? "" : ", ") + say(inWords(check), translate);
    return lacking.empty() ? lacking : say(Phrase{"Not checked: %1", {lacking}}, translate);
}

bool meansYes(std::string_view answer) {
    constexpr std::array words{"y",      "yes",    "x",    "ok",     "true", "1", "valid", "done", "checked",
                               "signed", "passed", "pass", "ticked", "here", "✓", "✔",     "✔️",    "✅"};
    const std::string key = nameKey(answer);
    const auto takesItBack = [&](const char* word) { return key.find(word) != std::string::npos; };
    return std::ranges::count(words, leadingWord(answer)) > 0 &&
           std::ranges::none_of(std::array{"expire", " but", " not", "?"}, takesItBack);
}

bool meansNo(std::string_view answer) {
    constexpr std::array words{"", "n", "no", "false", "0", "-", "–", "n/a", "adult", "unticked"};
    return std::ranges::count(words, leadingWord(answer)) > 0;
}

}  // namespace layon
