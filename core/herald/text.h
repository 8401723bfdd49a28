#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/team.h"

namespace layon::herald {

// A run of plain text, never markup. A screen sets names apart by their role and team.
struct Span {
    enum class Role : std::uint8_t { Words, Person, Piece, Team, Square, Quotation };

    std::string text;
    Role role = Role::Words;
    std::optional<Team> team;
    std::string pronunciation;

    bool isName() const { return role == Role::Person || role == Role::Piece || role == Role::Team; }
    friend bool operator==(const Span&, const Span&) = default;
};
using Text = std::vector<Span>;

std::string written(const Text& text);

// For a synthetic voice: each name as it is pronounced.
std::string spoken(const Text& text);

// Adds a sentence, after a space if one is needed.
void append(Text& text, const Text& sentence);

// A translated pattern with its values for %1 to %9. In a sentence, a piece's name takes a capital where it needs one.
Text sentenceOf(std::string_view pattern, std::span<const Text> values);
Text fragmentOf(std::string_view pattern, std::span<const Text> values);

}  // namespace layon::herald
