#pragma once

#include <array>
#include <cstdint>

namespace layon::roster {

// What a column holds. The first eight are public, and the first seven are printed, in this order.
enum class Column : std::uint8_t {
    Name,
    Title,
    Pronunciation,
    Pronouns,
    Group,
    Team,
    Role,
    Boast,
    ModernName,
    Authorisation,
    Weapon,
    Minor,
    WantedPiece,
    Notes,
    SignedIn,
    Waiver,
    ArmourInspected,
    WeaponsInspected,
    Consent,
    Withdrawn,
    Time,  // When the answer was sent. It is not stored.
    Unused,
};
constexpr auto spellings(Column) {
    return std::array{"name",
                      "title",
                      "pronunciation",
                      "pronouns",
                      "group",
                      "team",
                      "role",
                      "boast",
                      "modern name",
                      "authorisation",
                      "weapon",
                      "minor",
                      "wanted piece",
                      "notes",
                      "signed in",
                      "waiver",
                      "armour inspected",
                      "weapons inspected",
                      "consent",
                      "withdrawn",
                      "time",
                      "unused"};
}

constexpr bool isPublic(Column column) { return column < Column::ModernName; }

}  // namespace layon::roster
