#include "core/pgn/game_text.h"

#include <algorithm>

#include "core/match/limits.h"
#include "core/pgn/san.h"

namespace layon::pgn {
namespace {

using Type = Token::Type;

constexpr std::size_t deepestVariation = 200;
constexpr std::size_t mostTags = 200;

void fail(GameText& game, std::size_t line, const Refusal& refusal) {
    if (!game.fault) game.fault = record::RefusedLine{line, refusal};
}

void fail(GameText& game, std::size_t line, const Refused& refused) { fail(game, line, refused.value()); }

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escapes =
            value[at] == '\\' && at + 1 < value.size() && (value[at + 1] == '"' || value[at + 1] == '\\');
        text += value[escapes ? ++at : at];
    }
    return text;
}

void addTag(GameText& game, const Token& token, Tags::iterator earlier) {
    std::string value = unescaped(token.value);
    if (const Checked checked = checkTag(token.text, value); !checked) fail(game, token.line, checked.error());
    if (isNamed(token.text, tag::position)) game.positionLine = token.line;

    if (earlier != game.tags.end())
        earlier->second = std::move(value);
    else if (game.tags.size() < mostTags)
        game.tags.emplace_back(token.text, std::move(value));
    else
        fail(game, token.line, refuse("A game is limited to 200 tags"));
}

void addMove(GameText& game, const Token& token) {
    if (game.mainLine.size() < limits::actions)
        game.mainLine.push_back({token.text, token.line});
    else
        fail(game, token.line, limits::tooManyActions());
}

bool isTag(const Token& token) { return token.type == Type::Tag || token.type == Type::BrokenTag; }

bool isMove(const Token& token) { return token.type == Type::Word && readSan(token.text, Team::White); }

bool isMoveNumber(const Token& token) {
    return token.type == Type::Number && token.text.find_first_not_of("0123456789") != std::string_view::npos;
}

bool isFirstNumber(const Token& token) { return token.text == "1." || token.text == "1"; }

// A game with no result may be followed by one with no tags.
bool beginsAnother(const Token& token, const GameText& game) {
    if (!isFirstNumber(token) || game.mainLine.size() < 2) return false;
    return token.afterBlankLine || (game.tags.empty() && token.line > game.mainLine.back().line);
}

}  // namespace

GameSplitter::GameSplitter(std::string_view text) : m_lexer(text), m_token(m_lexer.next()) {}

std::optional<GameText> GameSplitter::next() {
    skipProse();
    if (m_token.type == Type::End) return std::nullopt;
    GameText game{m_token.line};
    readTags(game);
    readMoves(game);
    return game;
}

// Between games people write headings, greetings and remarks.
void GameSplitter::skipProse() {
    std::size_t proseLine = 0;
    for (; !isTag(m_token) && m_token.type != Type::End && m_token.type != Type::OpenComment; advance()) {
        const bool beginsGame = m_token.line == proseLine ? isFirstNumber(m_token) && isMove(Lexer{m_lexer}.next())
                                                          : isMove(m_token) || isMoveNumber(m_token);
        if (beginsGame) return;
        if (m_token.type == Type::Word) proseLine = m_token.line;
    }
}

void GameSplitter::readTags(GameText& game) {
    for (; isTag(m_token); advance()) {
        if (m_token.type == Type::BrokenTag) {
            fail(game, m_token.line, refuse("A tag is written [Name \"value\"], on one line"));
            continue;
        }
        const auto earlier = std::ranges::find(game.tags, m_token.text, &Tags::value_type::first);
        if (earlier != game.tags.end() && m_token.afterBlankLine) return;  // This game had no moves.
        addTag(game, m_token, earlier);
    }
}

void GameSplitter::readMoves(GameText& game) {
    std::size_t depth = 0;
    std::size_t variationLine = 0;
    for (; !isTag(m_token) && m_token.type != Type::End; advance()) {
        if (m_token.type == Type::OpenComment) {
            fail(game, m_token.line, refuse("The comment that starts here is never closed with }"));
        } else if (m_token.type == Type::Open) {
            if (++depth == 1) variationLine = m_token.line;
            if (depth > deepestVariation) fail(game, m_token.line, refuse("Variations may nest at most 200 deep"));
            if (depth > 10 * deepestVariation) m_lexer.skipGame();  // Its end is not worth looking for.
        } else if (m_token.type == Type::Close) {
            if (depth == 0) fail(game, m_token.line, refuse("This ) closes no variation"));
            if (depth > 0) --depth;
        } else if (depth > 0) {
            continue;
        } else if (m_token.type == Type::Word) {
            addMove(game, m_token);
        } else if (m_token.type == Type::Result) {
            game.result = {m_token.text, m_token.line};
            return advance();
        } else if (beginsAnother(m_token, game)) {
            return;
        }
    }
    if (depth > 0) fail(game, variationLine, refuse("The variation that starts here is never closed with )"));
}

}  // namespace layon::pgn
