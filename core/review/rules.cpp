#include "core/review/rules.h"

#include <algorithm>

#include "core/catalog/words.h"
#include "core/match/ending.h"

namespace layon::review {
namespace {

using Number = std::string_view;

// Empty where the event is no ruling.
struct RuleOf {
    const Action& action;
    GameWords game;

    template <typename Wanted>
    bool by() const {
        return std::holds_alternative<Wanted>(action);
    }

    Number operator()(const event::Killed& killed) const {
        switch (killed.cause) {
        case event::Cause::Combat:  // The combat gives the rule.
        case event::Cause::Taken: return "";
        case event::Cause::NoMercy:
        case event::Cause::WithItsRook: return "5.3";
        case event::Cause::CrossedLine: return "6.1";
        case event::Cause::Struck: return "6.2";
        case event::Cause::KingWentRogue: return "6.5";
        case event::Cause::Removed: return "11.2";
        }
        return "";
    }

    Number operator()(const event::Ended& ended) const { return ruleOf(ended.outcome.ending); }

    static Number ofCombat(CombatKind kind, Number forPosition) {
        switch (kind) {
        case CombatKind::Gambit: return "2.2";
        case CombatKind::Passage: return "7.3";
        case CombatKind::Rogue: return "6.4";
        case CombatKind::Final: return "9.7";
        case CombatKind::Position: break;
        }
        return forPosition;
    }

    Number operator()(const event::CombatBegan& began) const {
        if (began.kind != CombatKind::Position) return ofCombat(began.kind, "");
        return !began.fighters[Side::Attacker].onBoard() ? "5.4" : by<action::Throne>() ? "9.6" : "4.1";
    }

    // clang-format off
    Number operator()(const event::TurnBegan&) const { return ""; }
    Number operator()(const event::Moved&) const { return game.moveRule; }
    Number operator()(const event::Castled&) const { return game.castlingRule; }
    Number operator()(const event::Passed&) const { return game.passRule; }
    Number operator()(const event::Promoted&) const { return game.promotionRule; }
    Number operator()(const event::GambitNamed&) const { return "2.1"; }
    Number operator()(const event::Opened&) const { return "2.3"; }
    Number operator()(const event::Cleared&) const { return "4.2"; }
    Number operator()(const event::AllCleared&) const { return "4.2"; }
    Number operator()(const event::Stayed&) const { return "4.2"; }
    Number operator()(const event::LaidOn&) const { return "4.2"; }
    Number operator()(const event::RoundFought& round) const { return round.winner ? "4.4" : "4.3"; }
    Number operator()(const event::CombatDecided& decided) const { return ofCombat(decided.kind, "4.5"); }
    Number operator()(const event::SquareWon&) const { return "4.6"; }
    Number operator()(const event::Imprisoned&) const { return "5.1"; }
    Number operator()(const event::Spared&) const { return "5.3"; }
    Number operator()(const event::Freed&) const { return by<action::Release>() ? "5.2" : by<action::Spare>() ? "5.3" : "5.5"; }
    Number operator()(const event::Returned& back) const { return back.piece.kind == Kind::Queen ? "8.5" : "5.4"; }
    Number operator()(const event::Resumed&) const { return "4.7"; }
    Number operator()(const event::Interfered&) const { return "6.1"; }
    Number operator()(const event::Survived&) const { return "6.2"; }
    Number operator()(const event::WentRogue&) const { return "6.3"; }
    Number operator()(const event::StoodDown&) const { return "6.3"; }
    Number operator()(const event::PassageAsked&) const { return "7.2"; }
    Number operator()(const event::PassageAnswered&) const { return "7.2"; }
    Number operator()(const event::RouteAbandoned&) const { return "7.4"; }
    Number operator()(const event::QueenCaptured&) const { return "8.1"; }
    Number operator()(const event::RansomNoted&) const { return "8.2"; }
    Number operator()(const event::Challenged&) const { return "8.3"; }
    Number operator()(const event::SuccessorNamed&) const { return "9.1"; }
    Number operator()(const event::Crowned& crowned) const { return crowned.claim == Claim::Proclaimed ? "9.4" : "9.3"; }
    Number operator()(const event::Enthroned&) const { return "9.6"; }
    Number operator()(const event::ThroneDeclined&) const { return "9.6"; }
    Number operator()(const event::Checked&) const { return "C.1"; }
    Number operator()(const event::PortalLaid&) const { return "T.1"; }
    Number operator()(const event::Transported&) const { return by<action::Through>() ? "T.3" : "T.2"; }
    Number operator()(const event::PortalsClosed&) const { return "T.5"; }
    Number operator()(const event::Called&) const { return "R.3"; }
    Number operator()(const event::Converted&) const { return "R.4"; }
    Number operator()(const event::ChangedBack&) const { return "R.4"; }
    Number operator()(const event::Attacked&) const { return "P.3"; }
    Number operator()(const event::Wounded&) const { return "P.3"; }
    Number operator()(const event::Shielded&) const { return "P.9"; }
    Number operator()(const event::Swapped&) const { return "P.6"; }
    Number operator()(const event::Substituted&) const { return "11.1"; }
    Number operator()(const event::Assigned&) const { return "11.3"; }
    Number operator()(const event::Recast&) const { return "12.8"; }
    Number operator()(const event::ClockStopped&) const { return "8.6"; }
    Number operator()(const event::Placed&) const { return "11.2"; }
    Number operator()(const event::Held&) const { return "11.4"; }
    Number operator()(const event::Continued&) const { return "11.4"; }
    Number operator()(const event::Noted&) const { return ""; }
    Number operator()(const event::Undone&) const { return std::get<action::Undo>(action).amended > 0 ? "12.7" : "11.4"; }
    Number operator()(const event::Corrected&) const { return "12.1"; }
    Number operator()(const event::OptionChanged&) const { return "12.2"; }
    Number operator()(const event::ClockExtended&) const { return "12.3"; }
    Number operator()(const event::ClockRestarted&) const { return "12.3"; }
    Number operator()(const event::FinalCombatCalled&) const { return "12.4"; }
    Number operator()(const event::Adjourned&) const { return "12.5"; }
    // clang-format on
};

}  // namespace

std::vector<std::string_view> rulesBehind(const Match& match, std::size_t step) {
    const Step& taken = match.steps()[step];
    std::vector<Number> rules;
    if (std::holds_alternative<action::Forfeit>(taken.entry.action)) rules.emplace_back("4.3");
    const RuleOf ruleOfEvent{taken.entry.action, wordsOfGame(match.game().name)};
    for (const Event& event : taken.events) {
        const Number rule = std::visit(ruleOfEvent, event);
        if (!rule.empty() && std::ranges::find(rules, rule) == rules.end()) rules.push_back(rule);
    }
    return rules;
}

}  // namespace layon::review
