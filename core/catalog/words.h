#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/match/options.h"
#include "core/text/phrase.h"

// Plain words for the games and their house options. One that has none is called by its name in the record.
namespace layon {

struct GameWords {
    std::string_view name;
    Phrase title;
    Phrase summary;              // Two lines.
    std::string_view firstRule;  // Where the rulebook tells of it.
    std::string_view promotionRule = "C.1";
    std::string_view passRule;
    std::string_view moveRule = firstRule;
    std::string_view castlingRule = "C.1";
};

struct ChoiceWords {
    std::string_view value;
    Phrase label;
    Phrase meaning;  // Where the label is not enough.
};

struct OptionWords {
    std::string_view name;
    Phrase title;
    Phrase meaning;
    std::vector<ChoiceWords> choices;  // Also for a number that means something else, as 0 seconds does.
    bool inSeconds = false;
    bool decidesMatch = false;  // Set-up asks it before all the others.
};

GameWords wordsOfGame(std::string_view name);
OptionWords wordsOfOption(std::string_view name);

// How a table game is won, in a line.
Phrase goalOf(std::string_view game);

// The whole game in a minute, for someone who has just walked up.
std::vector<std::string> rulesInBrief(std::string_view game, const OptionValues& options,
                                      const Translate& translate = {});

// "SCA live chess"
std::string gameTitle(std::string_view name, const Translate& translate = {});

// "Lone King", "2:00", "No clock"
std::string optionValueLabel(std::string_view name, std::string_view value, const Translate& translate = {});

}  // namespace layon
