#include <algorithm>

#include "core/match/annotations.h"
#include "core/pgn/pgn.h"
#include "core/pgn/san.h"
#include "core/pgn/tags.h"

namespace layon::pgn {
namespace {

bool isControl(char sign) { return static_cast<unsigned char>(sign) < ' '; }

// A record's `tag` line may hold any text, and PGN may not.
std::string tagLine(std::string name, std::string_view value) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    std::ranges::replace_if(name, [&](char sign) { return allowed.find(sign) == std::string_view::npos; }, '_');
    std::string line = '[' + name + " \"";
    for (const char sign : value) {
        if (sign == '"' || sign == '\\') line += '\\';
        line += isControl(sign) ? ' ' : sign;
    }
    return line + "\"]\n";
}

// Words, filled into lines of the width that PGN asks for.
class Movetext {
public:
    void add(std::string_view word) {
        constexpr std::size_t width = 79;
        // At the start of a line these two would read as an escape and a tag.
        const bool mayStartLine = !word.starts_with('%') && !word.starts_with('[');
        if (m_text.size() - m_lineStart + 1 + word.size() > width && !m_text.empty() && mayStartLine) {
            m_text += '\n';
            m_lineStart = m_text.size();
        } else if (!m_text.empty()) {
            m_text += ' ';
        }
        m_text += word;
    }

    void addComment(std::string comment) {
        std::ranges::replace_if(comment, isControl, ' ');
        std::ranges::replace(comment, '{', '(');
        std::ranges::replace(comment, '}', ')');
        comment = '{' + comment + '}';
        for (std::string_view rest = comment; !rest.empty();) {
            const std::size_t length = std::min(rest.find(' '), rest.size());
            if (length > 0) add(rest.substr(0, length));
            rest.remove_prefix(std::min(length + 1, rest.size()));
        }
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
    std::size_t m_lineStart = 0;
};

// A note, or the marshal's reason for ending the game; else empty.
std::string commentIn(const Action& action, const Match& match, record::Audience audience) {
    if (const auto* note = std::get_if<action::Note>(&action))
        return note->isPrivate && audience == record::Audience::Public ? "" : note->text;
    const auto* end = std::get_if<action::End>(&action);
    if (end && end->bothForfeit) return end->reason;
    return end && end->reason != endFor(resultOf(match), match.setup().tags).reason ? end->reason : "";
}

std::string movetextOf(const Match& match, record::Audience audience) {
    int number = std::max(1, startingPosition(match.game(), match.setup())->moveNumber);
    bool followsWhite = false;
    Movetext movetext;
    const auto comment = [&](const Action& action) {
        const std::string text = commentIn(action, match, audience);
        if (text.empty()) return;
        movetext.addComment(text);
        followsWhite = false;
    };
    const Annotations annotations{match};
    for (std::size_t index = 0; index <= match.actionCount(); ++index) {
        const Step& step = match.steps()[index];
        if (!step.stands() || isAnnotation(step.entry.action)) continue;
        if (const auto* move = std::get_if<action::Move>(&step.entry.action)) {
            const Game& before = *match.steps()[index - 1].after.game;
            const bool isWhite = before.board().at(move->from)->team == Team::White;
            if (!followsWhite) movetext.add(spell(number) + (isWhite ? "." : "..."));
            movetext.add(writeSan(before, *move, step.events));
            if (!isWhite) ++number;
            followsWhite = isWhite;
        } else {
            comment(step.entry.action);
        }
        for (const auto& [noteStep, note] : annotations.at(index).notes) comment(note);
    }
    movetext.add(resultOf(match));
    return movetext.text();
}

}  // namespace

Result<std::string> write(const Match& match, record::Audience audience) {
    if (match.game().name != gameName) return refuse("Only standard chess can be written as PGN");
    std::string text;
    for (const auto& [name, value] : tagsOf(match)) text += tagLine(name, value);
    return text + '\n' + movetextOf(match, audience) + "\n\n";
}

}  // namespace layon::pgn
