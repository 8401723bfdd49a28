#pragma once

#include <string>
#include <vector>

#include "core/herald/text.h"
#include "core/herald/voice.h"
#include "core/record/record.h"

// The story of a match: what happened, without the herald's questions. Only the marshal's has the private notes.
namespace layon::herald {

// What one step did, whether or not it stands. Empty if there is nothing to tell this audience.
Text account(const Match& match, std::size_t step, record::Audience audience, const Voice& voice = {});

struct ChronicleLine {
    std::size_t step = 0;
    Millis at{};
    int turnNumber = 0;  // The turn in which it was recorded; 0 before the first.
    Text text;
};

// The steps that stand and have something to tell, in order.
std::vector<ChronicleLine> chronicle(const Match& match, record::Audience audience, const Voice& voice = {});

// The same as plain text, under the title and the teams, with a heading for each turn. Every line ends in LF.
std::string writeChronicle(const Match& match, record::Audience audience, const Voice& voice = {});

// "37:02", or "1:05:09" from the first hour.
std::string matchTime(Millis at);

}  // namespace layon::herald
