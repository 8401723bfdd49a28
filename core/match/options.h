#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/refusal.h"

namespace layon {

// The options' names. The rules use these, so that the compiler finds one that is mistyped.
namespace option {
inline constexpr std::string_view victory = "victory";
inline constexpr std::string_view gambit = "gambit";
inline constexpr std::string_view castling = "castling";
inline constexpr std::string_view enPassant = "en-passant";
inline constexpr std::string_view bishopSplit = "bishop-split";
inline constexpr std::string_view rogueKing = "rogue-king";
inline constexpr std::string_view moveSeconds = "move-seconds";
inline constexpr std::string_view clearSeconds = "clear-seconds";
inline constexpr std::string_view returnSeconds = "return-seconds";
inline constexpr std::string_view clockMinutes = "clock-minutes";
inline constexpr std::string_view incrementSeconds = "increment-seconds";
inline constexpr std::string_view substitutions = "substitutions";
inline constexpr std::string_view ransoms = "ransoms";
inline constexpr std::string_view doubleStep = "double-step";
inline constexpr std::string_view convertTurns = "convert-turns";
inline constexpr std::string_view leaveBy = "leave-by";
inline constexpr std::string_view first = "first";
inline constexpr std::string_view rooksGuardRooks = "rooks-guard-rooks";
}  // namespace option

// A house option: one of some words, or else a number in a range.
struct OptionSpec {
    std::string_view name;
    std::string_view standard;  // Its default.
    std::string_view rule;
    std::vector<std::string_view> words;
    int least = 0;
    int most = 0;
    bool allowsZero = false;      // Even though `least` is more.
    bool beforePlayOnly = false;  // 12.2
};

using OptionValues = std::map<std::string, std::string, std::less<>>;

Checked checkOption(std::span<const OptionSpec> specs, std::string_view name, std::string_view value);

// A checked value for every option of a game.
class Options {
public:
    static Result<Options> of(std::span<const OptionSpec> specs, const OptionValues& chosen);

    const OptionValues& values() const { return m_values; }
    const std::string& word(std::string_view name) const;
    int number(std::string_view name) const;  // 0 if the game has no such option.
    bool isOn(std::string_view name) const { return word(name) == "on"; }
    void word(const char*) const = delete;
    void number(const char*) const = delete;
    void isOn(const char*) const = delete;

private:
    OptionValues m_values;
};

}  // namespace layon
