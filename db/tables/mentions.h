#pragma once

#include <map>
#include <string>
#include <utility>

#include "core/match/match.h"

// Names and private text are kept beside the journal. These take them out of its lines and put them back.
namespace layon::db {

// A step and a slot, as in the table of mentions.
using Place = std::pair<std::size_t, std::string>;
using Mentions = std::map<Place, std::string>;

// Every name from `firstStep` on. Step 0 is the set-up.
Mentions mentionsIn(const Match& match, std::size_t firstStep = 0);

// Null if the action has none.
std::string* nameIn(Action& action);
std::string* privateTextIn(Action& action);

void putName(Setup& setup, const std::string& slot, const std::string& name);

std::string bareLine(Action action);
std::string bareLines(Setup setup);

}  // namespace layon::db
