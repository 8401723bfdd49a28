#pragma once

#include <optional>
#include <vector>

#include "core/pgn/lexer.h"
#include "core/pgn/tags.h"
#include "core/record/setup_reader.h"

namespace layon::pgn {

struct Word {
    std::string_view text;
    std::size_t line = 0;
};

// One game as it is written, before any move is played.
struct GameText {
    std::size_t line = 0;
    Tags tags;
    std::size_t positionLine = 0;
    std::vector<Word> mainLine;
    Word result{"*"};
    std::optional<record::RefusedLine> fault;  // The first.
};

// Finds where each game ends, with or without its tags and result, so that a fault in one spoils no other.
class GameSplitter {
public:
    explicit GameSplitter(std::string_view text);

    std::optional<GameText> next();
    std::size_t bytesLeft() const { return m_lexer.bytesLeft(); }

private:
    void skipProse();
    void readTags(GameText& game);
    void readMoves(GameText& game);
    void advance() { m_token = m_lexer.next(); }

    Lexer m_lexer;
    Token m_token;
};

}  // namespace layon::pgn
