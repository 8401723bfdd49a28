#pragma once

#include <string>
#include <vector>

#include "app/roster/preview.h"

// Rows that are, or may be, one person, and spellings that may be one team.
namespace layon::roster {

// Leaves one row for each name.
void settleRepeats(Preview& preview, const Translate& translate);

// What an event already has.
struct Known {
    std::vector<std::string> teams;
    std::vector<Person> people;
};

std::vector<Question> twinsIn(const Preview& preview, const Known& known, const Translate& translate);

}  // namespace layon::roster
