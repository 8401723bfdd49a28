#include "core/pgn/lexer.h"

#include <algorithm>

namespace layon::pgn {
namespace {

using namespace std::string_view_literals;
using Type = Token::Type;

constexpr std::string_view ellipsis = "…";

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isLetter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }
bool isAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool isLineEnd(char letter) { return letter == '\n' || letter == '\r'; }
bool isBlankSign(char letter) { return letter == ' ' || letter == '\t'; }

template <typename Fits>
std::size_t countWhile(std::string_view text, Fits fits) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, fits) - text.begin());
}

// Joined files have byte-order marks in the middle.
std::size_t wideSpaceAt(std::string_view text) {
    for (const std::string_view space : {"\u00A0"sv, "\uFEFF"sv, "\u2009"sv, "\u200B"sv, "\u202F"sv})
        if (text.starts_with(space)) return space.size();
    return 0;
}

// The bytes of the space that `text` starts with, or 0.
inline std::size_t spaceAt(std::string_view text) {
    if (!isAscii(text.front())) return wideSpaceAt(text);
    return text.front() <= ' ' || text.front() == ',' ? 1 : 0;
}

bool endsWord(std::string_view text) {
    switch (text.front()) {
    case '{':
    case '(':
    case ')':
    case '[':
    case ';':
    case '$':
    case '*': return true;
    default: return spaceAt(text) > 0;
    }
}

// The "(Q)" of e8(Q).
bool isBracketedKind(std::string_view text) {
    return text.size() >= 3 && text[0] == '(' && text[2] == ')' && "QRBN"sv.find(text[1]) != std::string_view::npos;
}

// A glyph such as !? or ±, or a word that says nothing of the move. ChessBase's null move is no glyph.
bool isAnnotation(std::string_view word) {
    if (std::ranges::none_of(word, [](char sign) { return isLetter(sign) || isDigit(sign); })) return word != "--";
    return word == "N" || word == "TN" || word == "ep" || word.starts_with("e.p");
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(countWhile(text, isBlankSign));
    while (!text.empty() && isBlankSign(text.back())) text.remove_suffix(1);
    return text;
}

struct TagValue {
    std::string_view value;
    std::size_t length = 0;  // Up to and with the closing bracket.
};

// The value ends at a quote before a bracket, since people leave the quotes within it unescaped.
std::optional<TagValue> quotedValue(std::string_view text) {
    std::optional<TagValue> afterBackslash;  // As in "C:\games\", if nothing better follows.
    bool isEscaped = false;
    for (std::size_t at = 1; at < text.size() && !isLineEnd(text[at]); ++at) {
        if (text[at] == '"') {
            const std::size_t bracket = at + 1 + countWhile(text.substr(at + 1), isBlankSign);
            if (text.substr(bracket).starts_with(']')) {
                afterBackslash = TagValue{text.substr(1, at - 1), bracket + 1};
                if (!isEscaped) break;
            }
        }
        isEscaped = !isEscaped && text[at] == '\\';
    }
    return afterBackslash;
}

// With no quotes, or a word processor's.
std::optional<TagValue> bareValue(std::string_view text) {
    const std::size_t bracket = countWhile(text, [](char sign) { return sign != ']' && !isLineEnd(sign); });
    if (!text.substr(bracket).starts_with(']')) return std::nullopt;
    std::string_view value = trimmed(text.substr(0, bracket));
    if (value.starts_with("“")) value.remove_prefix("“"sv.size());
    if (value.ends_with("”")) value.remove_suffix("”"sv.size());
    return TagValue{value, bracket + 1};
}

// Where a line begins with a tag, or npos.
std::size_t findTagLine(std::string_view text) {
    for (std::size_t at = text.find('[', 1); at != std::string_view::npos; at = text.find('[', at + 1)) {
        if (!isLineEnd(text[at - 1])) continue;
        const std::size_t name = countWhile(text.substr(at + 1), isLetter);
        if (name > 0 && text.substr(at + 1 + name).starts_with(" \"")) return at;
    }
    return std::string_view::npos;
}

}  // namespace

std::optional<std::string_view> resultIn(std::string_view word) {
    if (word == "*") return word;
    if (word.empty() || isLetter(word.front())) return std::nullopt;
    if (word == "1/2" || word == "½") return "1/2-1/2";
    for (const std::string_view dash : {"-"sv, "–"sv, "—"sv, ":"sv}) {
        const std::size_t at = word.find(dash);
        if (at == std::string_view::npos) continue;
        const std::string_view white = trimmed(word.substr(0, at));
        const std::string_view black = trimmed(word.substr(at + dash.size()));
        if (white == "1" && black == "0") return "1-0";
        if (white == "0" && black == "1") return "0-1";
        if (white == black && (white == "1/2" || white == "½" || white == "0.5")) return "1/2-1/2";
    }
    return std::nullopt;
}

Token Lexer::next() {
    for (skipSpace(); !m_rest.empty(); skipSpace())
        if (const std::optional<Token> found = read()) return *found;
    return token(Type::End);
}

void Lexer::skipGame() { skipLines(std::min(findTagLine(m_rest), m_rest.size())); }

void Lexer::skipLine() {
    take(countWhile(m_rest, [](char sign) { return !isLineEnd(sign); }));
}

// Takes something, and gives its token if it has one.
std::optional<Token> Lexer::read() {
    switch (m_rest.front()) {
    case '{': {
        const Token unclosed = token(Type::OpenComment);
        return skipComment() ? std::nullopt : std::optional{unclosed};
    }
    case ';':
    case '%': skipLine(); return std::nullopt;
    case '$': take(1 + countWhile(m_rest.substr(1), isDigit)); return std::nullopt;
    case '.': take(1); return std::nullopt;
    case '[': return readBracketed();
    case '(': return token(Type::Open, take(1));
    case ')': return token(Type::Close, take(1));
    case '*': return token(Type::Result, take(1));
    default: break;
    }
    if (m_rest.starts_with("1 - 0") || m_rest.starts_with("0 - 1")) return token(Type::Result, *resultIn(take(5)));
    if (const std::optional<Token> number = readNumber()) return number;
    return readWord();
}

void Lexer::skipSpace() {
    std::size_t length = 0;
    while (length < m_rest.size()) {
        const std::size_t space = spaceAt(m_rest.substr(length));
        if (space == 0) break;
        length += space;
    }
    const std::size_t lineBefore = m_line;
    skipLines(length);
    m_afterBlankLine = m_line > lineBefore + 1;
}

// False if it is never closed. It then ends at the next game's tags, rather than swallow that game.
bool Lexer::skipComment() {
    while (!m_rest.empty()) {
        const std::size_t brace =
            1 + countWhile(m_rest.substr(1), [](char sign) { return sign != '{' && sign != '}'; });
        if (m_rest.substr(brace).starts_with('}')) {
            skipLines(brace + 1);
            return true;
        }
        const std::size_t tagLine = findTagLine(m_rest.substr(0, brace));
        skipLines(std::min(tagLine, brace));
        if (tagLine < brace) break;
    }
    return false;
}

std::optional<Token> Lexer::readBracketed() {
    take(1);
    take(countWhile(m_rest, isBlankSign));
    const bool isCommand = m_rest.starts_with('%');  // [%clk 0:03:00], strayed from its comment.
    const std::string_view name = take(countWhile(m_rest, [](char sign) {
        return isLetter(sign) || isDigit(sign) || sign == '_' || sign == '-' || sign == '%';
    }));
    take(countWhile(m_rest, isBlankSign));

    const std::optional<TagValue> found = m_rest.starts_with('"') ? quotedValue(m_rest) : bareValue(m_rest);
    if (name.empty() || !found) {
        skipLine();
        return token(Type::BrokenTag);
    }
    take(found->length);
    return isCommand ? std::nullopt : std::optional{token(Type::Tag, name, found->value)};
}

// 1-0, 0-0 and 1/2 start with digits too.
std::optional<Token> Lexer::readNumber() {
    std::size_t length = countWhile(m_rest, isDigit);
    if (length == 0 || m_rest.front() == '0') return std::nullopt;
    const std::string_view after = m_rest.substr(length);
    if (after.starts_with(ellipsis))
        length += ellipsis.size();
    else if (after.starts_with('.'))
        length += countWhile(after, [](char sign) { return sign == '.'; });
    else if (!after.empty() && !endsWord(after))
        return std::nullopt;
    return token(Type::Number, take(length));
}

std::optional<Token> Lexer::readWord() {
    std::size_t length = 1;
    while (length < m_rest.size() && !endsWord(m_rest.substr(length))) ++length;
    if (isBracketedKind(m_rest.substr(length))) length += 3;

    const std::string_view word = take(length);
    if (const auto result = resultIn(word)) return token(Type::Result, *result);
    if (isAnnotation(word)) return std::nullopt;
    return token(Type::Word, word);
}

std::string_view Lexer::take(std::size_t count) {
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(count);
    return taken;
}

void Lexer::skipLines(std::size_t count) {
    for (std::size_t at = 0; at < count; ++at)
        if (m_rest[at] == '\n' || (m_rest[at] == '\r' && !m_rest.substr(at + 1).starts_with('\n'))) ++m_line;
    m_rest.remove_prefix(count);
}

Token Lexer::token(Type type, std::string_view text, std::string_view value) const {
    return {type, m_line, text, value, m_afterBlankLine};
}

}  // namespace layon::pgn
