#pragma once

#include <QString>
#include <vector>

namespace layon::gui {

// A numbered rule with its tables, or the text under a heading that comes before any rule.
struct RulePassage {
    QString chapter;  // Its heading, as plain text.
    QString number;   // "4.2" or "T.1"; empty for text that is no rule.
    QString html;     // A ruling is a span of the class "ruling".
    QString plainText;
};

// A rulebook page of docs/: Markdown in which a rule begins a line with its number, and rulings are in [brackets].
std::vector<RulePassage> readRulePage(const QString& markdown);

}  // namespace layon::gui
