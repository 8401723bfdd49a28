#pragma once

#include <string>
#include <vector>

#include "app/roster/layout.h"
#include "app/roster/preview.h"

namespace layon::roster {

struct SheetInUse {
    std::size_t index = 0;
    const Sheet* sheet = nullptr;
    Layout layout;
    std::string team;  // By its tab's name.
    bool isOneOfSeveral = false;
};

// Adds a reading of each of its rows, taken by itself.
Checked readPeople(const SheetInUse& use, const Choices& choices, const Translate& translate,
                   std::vector<RowReading>& rows);

// A cell may be as long as its file.
std::string glimpse(std::string_view cell);

}  // namespace layon::roster
