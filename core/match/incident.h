#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/step.h"

// Why a hold was called, and what was done about it. All of it is private.
namespace layon {

enum class Trouble : std::uint8_t { Injury, Equipment, Boundary, Conduct, Weather };
constexpr auto spellings(Trouble) { return std::array{"injury", "equipment", "boundary", "conduct", "weather"}; }
inline constexpr std::array everyTrouble{Trouble::Injury, Trouble::Equipment, Trouble::Boundary, Trouble::Conduct,
                                         Trouble::Weather};

enum class Remedy : std::uint8_t { CarriesOn, Replaced, Withdrawn, SentOff };
constexpr auto spellings(Remedy) { return std::array{"carries-on", "replaced", "withdrawn", "sent-off"}; }

Phrase inWords(Trouble trouble);
Phrase inWords(Remedy remedy);

struct Incident {
    Trouble trouble = Trouble::Injury;
    Remedy remedy = Remedy::CarriesOn;
    std::string fighter;   // Empty if unnamed, or if it is about no piece.
    std::string opponent;  // In the combat that was being fought.
    std::string piece;     // In words.

    // For the rest of the day, until the marshal says otherwise.
    bool putsOut() const {
        return remedy >= Remedy::Withdrawn || (remedy == Remedy::Replaced && trouble == Trouble::Injury);
    }
};

// A hold's reason is a private note such as "Hold: injury". It is not translated: every device must know it.
action::Note noteOf(Trouble reason);

// The latest reason given for the hold that stands after that step.
std::optional<Trouble> reasonOfHold(const std::vector<Step>& steps, std::size_t step);

}  // namespace layon
