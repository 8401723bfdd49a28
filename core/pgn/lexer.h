#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace layon::pgn {

struct Token {
    enum class Type : std::uint8_t { Tag, Number, Word, Result, Open, Close, BrokenTag, OpenComment, End };

    Type type = Type::End;
    std::size_t line = 0;
    std::string_view text;   // A tag's name, a move number with its dots, a word, or a result as PGN spells it.
    std::string_view value;  // A tag's, still escaped.
    bool afterBlankLine = false;
};

// "1-0", "0-1", "1/2-1/2" or "*", from any of the ways that people write them.
std::optional<std::string_view> resultIn(std::string_view word);

// Splits PGN into tokens, passing over comments and annotations.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_rest(text) {}

    Token next();
    // To the next game that has tags.
    void skipGame();
    std::size_t bytesLeft() const { return m_rest.size(); }

private:
    std::optional<Token> read();
    void skipSpace();
    void skipLine();
    bool skipComment();
    std::optional<Token> readBracketed();
    std::optional<Token> readNumber();
    std::optional<Token> readWord();

    // Takes bytes that hold no line end, and bytes that may.
    std::string_view take(std::size_t count);
    void skipLines(std::size_t count);

    Token token(Token::Type type, std::string_view text = {}, std::string_view value = {}) const;

    std::string_view m_rest;
    std::size_t m_line = 1;
    bool m_afterBlankLine = false;
};

}  // namespace layon::pgn
