#include "core/match/incident.h"

namespace layon {

Phrase inWords(Trouble trouble) {
    switch (trouble) {
    case Trouble::Injury: return Phrase{"Injury"};
    case Trouble::Equipment: return Phrase{"Equipment"};
    case Trouble::Boundary: return Phrase{"Boundary"};
    case Trouble::Conduct: return Phrase{"Conduct"};
    case Trouble::Weather: break;
    }
    return Phrase{"Weather"};
}

Phrase inWords(Remedy remedy) {
    switch (remedy) {
    case Remedy::CarriesOn: return Phrase{"Carries on"};
    case Remedy::Replaced: return Phrase{"Replaced"};
    case Remedy::Withdrawn: return Phrase{"Withdrawn"};
    case Remedy::SentOff: break;
    }
    return Phrase{"Sent off"};
}

action::Note noteOf(Trouble reason) { return {"Hold: " + spell(reason), true}; }

std::optional<Trouble> reasonOfHold(const std::vector<Step>& steps, std::size_t step) {
    for (; step > 0 && steps[step].after.heldSince; --step) {
        const auto* note = std::get_if<action::Note>(&steps[step].entry.action);
        for (const Trouble reason : everyTrouble)
            if (note && note->isPrivate && note->text == noteOf(reason).text) return reason;
    }
    return std::nullopt;
}

}  // namespace layon
