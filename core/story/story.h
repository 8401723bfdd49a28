#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/herald/text.h"
#include "core/review/chances.h"

// A page for a newsletter. All of it is public, and all that it says is in the record.
namespace layon::story {

inline constexpr std::size_t mostDiagrams = 3;

struct Diagram {
    std::size_t step = 0;
    std::string caption;
};

struct Paragraph {
    std::vector<herald::Text> sentences;
    std::optional<Diagram> diagram;  // Of a moment that it tells.

    std::string text() const;
};

struct Story {
    herald::Text headline;
    std::vector<Paragraph> paragraphs;
    std::vector<herald::Text> honours;
    bool isEdited = false;
};

// The chronicler's own, if there is one. With no chances it tells of no turning point.
Story storyOf(const Match& match, const review::Chances& chances, const Translate& translate = {});

// What the chronicler edits: the headline and the paragraphs, with a blank line after each.
std::string editableText(const Story& story);

}  // namespace layon::story
