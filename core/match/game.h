#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/board/position.h"
#include "core/match/event.h"
#include "core/match/options.h"
#include "core/match/view.h"

namespace layon {

// One moment of one game, under its rules. Fighters' names, clocks, holds and undo are the match's business.
class Game {
public:
    virtual ~Game() = default;
    virtual std::unique_ptr<Game> clone() const = 0;

    virtual const Board& board() const = 0;
    virtual Prompt prompt() const = 0;
    virtual int turnNumber() const = 0;
    virtual View view() const = 0;
    virtual Actions listedActions() const = 0;

    // After a refusal this object is not used again, so play on a clone.
    virtual Checked play(const Action& action, Events& events) = 0;

    // 12.2
    virtual void adopt(const Options& options, Events& events) = 0;
};

// A game's row in the catalog.
struct GameInfo {
    std::string_view name;
    std::string_view array;  // Its starting position.
    std::vector<OptionSpec> options;

    // The position's absent pieces are already off the board.
    Result<std::unique_ptr<Game>> (*start)(const Position& position, const Options& options, Events& events) = nullptr;

    // Whether people fight for the squares: only then are there substitutes, absent pieces, rulings and a checklist.
    bool isFought = false;
    Kind pawnLetterKind = Kind::Pawn;  // What `P` stands for in a position (G.1).
};

}  // namespace layon
