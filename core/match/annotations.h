#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/match/match.h"

namespace layon {

// What the chronicler has put on a match's moments. It does not depend on the order of the lines, so two devices that
// have merged agree.
class Annotations {
public:
    struct OfMoment {
        std::vector<std::pair<std::size_t, action::Note>> notes;  // Each with the step that recorded it.
        int stars = 0;                                            // Marks, less unmarks.
        int diagrams = 0;

        bool isStarred() const { return stars > 0; }
        bool hasDiagram() const { return diagrams > 0; }
        std::vector<std::string> publicNotes() const;
    };

    explicit Annotations(const Match& match);

    // By the step at which each shows.
    const std::map<std::size_t, OfMoment>& moments() const { return m_moments; }
    const OfMoment& at(std::size_t step) const;

    // The chronicler's own text, of the highest revision. Empty if there is none.
    const std::string& story() const { return m_story.second; }
    action::Note storyNote(const std::string& text) const {
        return {text, false, action::NoteKind::Story, m_story.first + 1};
    }

private:
    std::map<std::size_t, OfMoment> m_moments;
    std::pair<int, std::string> m_story;
};

// Where what is put on a step shows: there, or if that is a note or was undone, at the latest moment before it.
std::size_t annotatedStep(const Match& match, std::size_t step);

// Whether it is one of those lines, which has no place of its own in the story of the match.
bool isAnnotation(const Action& action);

}  // namespace layon
