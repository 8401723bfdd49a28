#include <algorithm>
#include <map>

#include "core/catalog/catalog.h"
#include "core/pgn/game_text.h"
#include "core/pgn/pgn.h"
#include "core/pgn/san.h"
#include "core/text/text.h"

namespace layon::pgn {
namespace {

using record::Read;
using record::RefusedLine;

tl::unexpected<RefusedLine> at(std::size_t line, const Refusal& refusal) {
    return tl::unexpected{RefusedLine{line, refusal}};
}

// The movetext's result, or else the tag's.
Read<std::string_view> statedResult(const GameText& game) {
    const std::string_view tagged = resultIn(valueOf(game.tags, tag::result)).value_or("*");
    if (game.result.text == "*") return tagged;
    if (tagged == "*" || tagged == game.result.text) return game.result.text;
    return at(game.result.line,
              refuse("The moves end in %1, but the Result tag says %2", noRule, game.result.text, tagged).value());
}

// Ids that depend only on what a game says, so that importing it again finds it.
class Ids {
public:
    std::string idFor(const Setup& setup, const GameText& game, std::string_view result) {
        std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a
        const auto add = [&](std::string_view text) {
            for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
            hash *= 0x100000001B3U;
        };
        Tags tags = setup.tags;
        std::ranges::sort(tags);
        for (const auto& [name, value] : tags) {
            add(name);
            add(value);
        }
        add(setup.position);
        for (const Word& word : game.mainLine) add(essenceOf(word.text));
        add(result);

        // Two games of one file are two games, however alike.
        const int likeness = ++m_seen[hash];
        return "pgn-" + std::to_string(hash) + (likeness > 1 ? '-' + spell(likeness) : "");
    }

private:
    std::map<std::uint64_t, int> m_seen;
};

Checked playMove(Match& match, std::string_view word, Team team, const Translate& translate) {
    const std::optional<San> san = readSan(word, team);
    if (!san)
        return refuse("“%1” is not a move. Moves are written like e4, Nf3 and O-O, with the letters K, Q, R, B and N",
                      noRule, excerpt(word));
    if (match.prompt() == Prompt::Over)
        return refuse("The move %1 comes after the game has ended", Rule{"C.2"}, excerpt(word));

    const Checked played =
        moveFor(*san, team, match).and_then([&](const action::Move& move) { return match.play(Entry{move}); });
    if (played) return {};
    const Rule rule{played.error().rule};
    const std::string why = say(played.error().why, translate);
    if (team == Team::White) return refuse("White cannot play %1. %2", rule, excerpt(word), why);
    return refuse("Black cannot play %1. %2", rule, excerpt(word), why);
}

// 0-0 is castling too, but not as the last word of a game whose Result tag says the same.
std::span<const Word> movesOf(const GameText& game) {
    const std::span<const Word> words = game.mainLine;
    if (words.empty() || game.result.line != 0 || !forfeitIn(game.tags)) return words;
    const std::string last = essenceOf(words.back().text);
    const bool isResult = last == essenceOf(valueOf(game.tags, tag::result)) || last.empty();
    return words.first(words.size() - (isResult ? 1 : 0));
}

Checked finish(Match& match, const GameText& game, std::string_view result) {
    std::optional<action::End> end = forfeitIn(game.tags);
    if (result != "*" && (!end || end->winner != endFor(result, game.tags).winner)) end = endFor(result, game.tags);
    return end && match.prompt() != Prompt::Over ? match.play(Entry{*end}) : Checked{};
}

action::Note noteOf(std::span<const Word> unplayed, const Translate& translate) {
    constexpr std::size_t longest = 3000;  // Well within a note's limit.
    std::string moves;
    for (const Word& word : unplayed) {
        const bool isFull = moves.size() > longest;
        moves += ' ' + (isFull ? "…" : excerpt(word.text));
        if (isFull) break;
    }
    return {say(Phrase{"The game went on with a move that cannot be played: %1", {moves.substr(1)}}, translate), false};
}

Read<Match> matchOf(const GameText& game, Ids& ids, const Translate& translate, std::optional<Match>& legalPart) {
    if (game.fault) return tl::unexpected{*game.fault};
    const Read<std::string_view> result = statedResult(game);
    if (!result) return tl::unexpected{result.error()};

    Setup setup = setupFrom(game.tags);
    if (setup.id.empty()) setup.id = ids.idFor(setup, game, *result);
    Result<Match> match = startMatch(std::move(setup));
    if (!match) return at(std::max(game.line, game.positionLine), match.error());

    Team team = match->view().turn;
    for (std::span<const Word> moves = movesOf(game); !moves.empty(); moves = moves.subspan(1)) {
        if (const Checked played = playMove(*match, moves.front().text, team, translate); !played) {
            if (match->play(Entry{noteOf(moves, translate)}) && finish(*match, game, *result))
                legalPart = std::move(*match);
            return at(moves.front().line, played.error());
        }
        team = other(team);
    }
    if (const Checked ended = finish(*match, game, *result); !ended) return at(game.line, ended.error());
    return std::move(*match);
}

}  // namespace

bool looksLikePgn(std::string_view text) {
    constexpr std::size_t enoughBytes = std::size_t{256} * 1024;
    for (const std::string_view line : record::splitLines(text.substr(0, enoughBytes))) {
        // A set-up line says too little, since "Game 1" may be a heading.
        if (const auto entry = record::Reader{}.take(line)) {
            if (entry->has_value() || line.starts_with("layon")) return false;
        } else if (const std::optional<GameText> game = GameSplitter{line}.next()) {
            return game->tags.empty() || game->tags.front().first.front() > '9';  // [0:40] is a record's time.
        }
    }
    return false;
}

Checked read(std::string_view text, const std::function<bool(GameRead)>& take, const Translate& translate) {
    GameSplitter splitter{text};
    Ids ids;
    std::optional<GameText> game = splitter.next();
    if (!game) return refuse("The file holds no game");
    for (; game; game = splitter.next()) {
        const double done = 1 - static_cast<double>(splitter.bytesLeft()) / static_cast<double>(text.size());
        std::optional<Match> legalPart;
        Read<Match> match = matchOf(*game, ids, translate, legalPart);
        const bool wasExported = !valueOf(game->tags, tag::id).empty();
        if (!take({std::move(match), game->line, done, wasExported, std::move(legalPart)})) break;
    }
    return {};
}

}  // namespace layon::pgn
