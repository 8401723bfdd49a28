#include "core/match/ending.h"

#include <ranges>

namespace layon {

std::string_view ruleOf(Ending ending) {
    switch (ending) {
    case Ending::Declared: return "11.4";
    case Ending::FinalCombat: return "9.7";
    case Ending::NoHeir:
    case Ending::LoneKing:
    case Ending::FirstKing: return "9.8";
    case Ending::Checkmate:
    case Ending::Stalemate: return "C.2";
    case Ending::TwoPasses: return "";
    case Ending::AllHome: return "G.3";
    case Ending::NeverLeft: return "G.4";
    case Ending::KingKilled: return "P.1";
    }
    return "";
}

Millis endOf(const Match& match) {
    for (const Step& step : std::views::reverse(match.steps()))
        for (const Event& event : step.events)
            if (step.stands() && std::holds_alternative<event::Ended>(event)) return step.entry.at;
    return {};
}

}  // namespace layon
