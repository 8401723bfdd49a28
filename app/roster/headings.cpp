#include "app/roster/headings.h"

#include <algorithm>
#include <map>

#include "core/text/text.h"

namespace layon::roster {
namespace {

using enum Column;

const std::map<std::string_view, Column> headings = {
    {"sca name", Name},
    {"society name", Name},
    {"persona name", Name},
    {"persona", Name},
    {"fighter name", Name},
    {"name", Name},
    {"title", Title},
    {"rank", Title},
    {"honorific", Title},
    {"pronunciation", Pronunciation},
    {"pronounced", Pronunciation},
    {"phonetic", Pronunciation},
    {"how do you say your name", Pronunciation},
    {"pronouns", Pronouns},
    {"preferred pronouns", Pronouns},
    {"group", Group},
    {"local group", Group},
    {"home group", Group},
    {"branch", Group},
    {"barony", Group},
    {"shire", Group},
    {"team", Team},
    {"side", Team},
    {"army", Team},
    {"colour", Team},
    {"color", Team},
    {"role", Role},
    {"modern name", ModernName},
    {"mundane name", ModernName},
    {"legal name", ModernName},
    {"real name", ModernName},
    {"email", Unused},
    {"e-mail", Unused},
    {"email address", Unused},
    {"e-mail address", Unused},
    {"phone", Unused},
};

// "SCA_Name *" is "sca name".
std::string keyOf(std::string_view heading) {
    std::string key;
    for (const char letter : asciiLower(heading)) {
        if (letter != ' ' && letter != '\t' && letter != '\n' && letter != '_')
            key += letter;
        else if (!key.empty() && key.back() != ' ')
            key += ' ';
    }
    key.erase(key.find_last_not_of(" :?*") + 1);
    return key;
}

}  // namespace

std::optional<Column> columnHeaded(std::string_view heading) {
    // Every cell of a sheet may be asked about, and most can be told by their length.
    if (heading.size() < 4 || heading.size() > 80) return std::nullopt;
    const auto known = headings.find(keyOf(heading));
    return known == headings.end() ? std::nullopt : std::optional{known->second};
}

bool isPlainName(std::string_view heading) { return keyOf(heading) == "name"; }

bool hasNameHeading(const Grid& grid, const Grid::Row& row) {
    return std::ranges::any_of(row.cells,
                               [&](const Grid::Cell& cell) { return columnHeaded(grid.text(cell)) == Name; });
}

std::size_t countHeadings(const Grid& grid, const Grid::Row& row) {
    const auto isHeading = [&](const Grid::Cell& cell) { return columnHeaded(grid.text(cell)).has_value(); };
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, isHeading));
}

}  // namespace layon::roster
