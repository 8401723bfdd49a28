#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <stdexcept>
#include <string>

#include "core/catalog/catalog.h"

namespace layon::test {

// Plays any game at random. A seed gives the same match with every compiler.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint32_t seed) : m_random(seed) {}

    std::size_t below(std::size_t bound) { return m_random() % bound; }
    bool oneIn(std::size_t chances) { return below(chances) == 0; }

    template <typename Range>
    auto anyOf(const Range& range) {
        return *std::next(std::begin(range), static_cast<std::ptrdiff_t>(below(std::size(range))));
    }

    Setup setupFor(const GameInfo& game) {
        Setup setup{.game = spell(game.name)};
        for (const OptionSpec& option : game.options)
            if (oneIn(4)) setup.options[spell(option.name)] = valueFor(option);
        const Position position = *startingPosition(game, setup);
        const bool isShortHanded = game.has.absentees && oneIn(2);
        for (const Piece& piece : position.board.pieces()) {
            if (oneIn(2)) setup.fighters[piece.home] = name();
            if (isShortHanded && piece.kind != Kind::King && oneIn(2)) setup.absent.insert(piece.home);
        }
        return setup;
    }

    // Each kind of listed action is as likely as the next, and attacks are favoured, so that rare rules come up.
    Action listedAction(const Match& match) {
        std::map<std::size_t, Actions> byKind;
        for (const Action& action : match.listedActions()) {
            const auto* move = std::get_if<action::Move>(&action);
            const bool attacks = move && !match.now().game->board().isEmpty(move->to);
            byKind[attacks ? std::variant_size_v<AnyAction> : action.index()].push_back(action);
        }
        for (const Action& dull : {Action{action::Pass{}}, Action{action::Forfeit{}}, Action{action::ClearedAll{}}})
            if (byKind.size() > 1 && !oneIn(8)) byKind.erase(dull.index());
        return anyOf(anyOf(byKind).second);
    }

    // It may well be refused.
    Action openAction(const Match& match) {
        const Board& board = match.now().game->board();
        const Piece piece = anyOf(board.pieces());
        const Piece another = anyOf(board.pieces());
        const Square square = Square::atIndex(below(Square::count));
        const OptionSpec option = anyOf(match.game().options);
        const std::string why = "as \"ruled\"\non the field";
        return anyOf(
            Actions{action::Substitute{piece.square, name()}, action::Substitute{piece.square, {}, another.home},
                    action::Remove{piece.square, why}, action::Place{nameOf(piece), square, why},
                    action::Assign{nameOf(piece), name()}, action::Hold{}, action::Continue{},
                    action::Note{why, oneIn(2)}, action::Undo{},
                    action::PlayStands{{change(piece, another, square), change(another, piece, piece.square)}, why},
                    action::PlayStands{{change(piece, another, square)}, why},
                    action::House{spell(option.name), valueFor(option)}, action::ClockAdd{std::chrono::seconds{30}},
                    action::ClockRestart{}, action::Adjourn{why}, action::ClockStop{oneIn(2)},
                    action::Undo{1 + static_cast<int>(below(4))},
                    action::Played{piece.home, name(), static_cast<int>(below(match.actionCount() + 1))}});
    }

    // Plays listed actions until the match is over or has that many.
    void playOn(Match& match, std::size_t actions) {
        while (match.prompt() != Prompt::Over && match.actionCount() < actions)
            if (!match.play(Entry{listedAction(match), laterTime(match)}))
                throw std::logic_error{"A listed action was refused"};
    }

    Millis laterTime(const Match& match) { return match.now().at + Millis{below(20'000)}; }

private:
    std::string name() { return "Fighter Þ" + std::to_string(below(40)); }

    std::string valueFor(const OptionSpec& option) {
        if (!option.words.empty()) return spell(anyOf(option.words));
        return std::to_string(option.least +
                              static_cast<int>(below(static_cast<std::size_t>(option.most - option.least) + 1)));
    }

    action::Change change(const Piece& piece, const Piece& another, Square square) {
        using namespace action;
        return anyOf(std::vector<Change>{SetSquare{piece.home, square}, SetStatus{piece.home, another.status},
                                         SetCaptor{piece.home, another.home}, SetKind{piece.home, another.kind},
                                         SetTeam{piece.home, another.team}, SetSuccessor{piece.team, another.home},
                                         SetTurn{piece.team}, SetSubstitutions{piece.team, 1},
                                         SetRansoms{piece.team, 1}, SetGambit{piece.team, another.home}});
    }

    std::mt19937 m_random;
};

}  // namespace layon::test
