#pragma once

#include <optional>
#include <string>

#include "core/herald/names.h"
#include "core/match/match.h"

// What the field's questions and the Marshal menu's pages have in common.
namespace layon::prompts {

// An answer that leads to another screen or sheet, and records nothing.
struct Errand {
    enum class To : std::uint8_t {
        Review,
        Export,
        Rematch,
        NewMatch,
        Tournament,
        Assign,
        FinishBy,
        Computer,
        ComputerMoves,
        Home,
        Results,
        Incident,
        Select
    };

    To to = To::Review;
    std::optional<Home> piece;  // To be assigned or selected, or that an incident is about.
};

// The match that is asked about, and the words for it.
struct Asking {
    Asking(const Match& ofMatch, const Translate& withTranslate) : match{ofMatch}, translate{withTranslate} {}

    const Match& match;
    const Translate& translate;
    View view = match.view();

    std::string say(const Phrase& phrase) const { return layon::say(phrase, translate); }
    std::string kindName(Kind kind) const { return herald::kindName(kind, translate); }
    std::string kindHeading(Kind kind) const { return herald::capitalised(kindName(kind)); }
    std::string teamName(Team team) const { return herald::teamName(match.setup(), team, translate); }
};

}  // namespace layon::prompts
