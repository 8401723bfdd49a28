#pragma once

#include <stdexcept>
#include <vector>

#include "core/pgn/pgn.h"

namespace layon::test {

inline std::vector<pgn::GameRead> gamesIn(std::string_view text) {
    std::vector<pgn::GameRead> games;
    const Checked read = pgn::read(text, [&](pgn::GameRead game) {
        games.push_back(std::move(game));
        return true;
    });
    if (!read) throw std::runtime_error{explain(read.error())};
    return games;
}

inline Match onlyGameIn(std::string_view text) {
    std::vector<pgn::GameRead> games = gamesIn(text);
    if (games.size() != 1) throw std::runtime_error{"Not one game"};
    if (!games[0].match) throw std::runtime_error{explain(games[0].match.error().refusal)};
    return std::move(*games[0].match);
}

inline std::string pgnOf(const Match& match) { return pgn::write(match, record::Audience::Public).value(); }

// On one line.
inline std::string movetextOf(const Match& match) {
    std::string text = pgnOf(match);
    text = text.substr(text.find("\n\n") + 2);
    text.resize(text.size() - 2);
    for (char& sign : text)
        if (sign == '\n') sign = ' ';
    return text;
}

}  // namespace layon::test
