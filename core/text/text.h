#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// UTF-8 text as people type it.
namespace layon {

bool isUtf8(std::string_view text);
std::size_t countCharacters(std::string_view text);
bool isBlank(std::string_view text);

// With one plain space for each run of white space, and none at the ends.
std::string withSingleSpaces(std::string_view text);

// 11.1 Two names are one person's if their keys are equal: letter case, spacing and Unicode form do not count.
std::string nameKey(std::string_view name);

// The same, for a name on a sheet: straight and curly apostrophes are alike, and so are the kinds of dash.
std::string sheetKey(std::string_view name);

// As nameKey, and blind to accents too.
std::string searchKey(std::string_view text);

// The start of a word that may be of any length, for a message.
std::string excerpt(std::string_view text);

std::string asciiLower(std::string_view word);

// Digits only, with no sign.
std::optional<int> parseCount(std::string_view word);

}  // namespace layon
