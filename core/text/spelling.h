#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace layon {

// An enum is spelled in records and JSON by an array that `spellings(Enum)` returns, in the enumerators' order.
template <typename Enum>
concept Spelled = std::is_enum_v<Enum> && requires(Enum value) { spellings(value); };

template <Spelled Enum>
std::string spell(Enum value) {
    return std::string{spellings(value)[static_cast<std::size_t>(value)]};
}

template <Spelled Enum>
constexpr std::optional<Enum> parse(std::string_view word) {
    constexpr auto words = spellings(Enum{});
    for (std::size_t index = 0; index < words.size(); ++index)
        if (word == words[index]) return static_cast<Enum>(index);
    return std::nullopt;
}

}  // namespace layon
