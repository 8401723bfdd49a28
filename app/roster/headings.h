#pragma once

#include <cstdint>
#include <string_view>

#include "app/roster/column.h"

namespace layon::roster {

// What a heading says of a name. Which column is the public one depends on the others: see layout.h.
enum class Naming : std::uint8_t {
    None,
    Society,  // SCA Name
    Plain,    // Name
    Crowd,    // Fighters
    Part,     // First Name, Surname, Full Name
    Unsure,   // Nickname, Known as, SCA or modern name
    Modern,
};

struct Heading {
    Column column = Column::Unused;  // For all but a name.
    Naming naming = Naming::None;
    bool isKnown = false;

    // Outside its brackets it has no word but those that headings have, so it cannot be someone's answer.
    bool isSure = false;
};

// A heading is known by its words, whatever stands round them.
Heading headingOf(std::string_view text);

}  // namespace layon::roster
