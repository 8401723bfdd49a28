#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/board/position.h"
#include "core/match/choice.h"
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

    // For the engine. All but the first are asked only until the game is over.
    virtual const std::optional<Outcome>& outcome() const = 0;
    virtual Decider decider() const = 0;
    virtual Choices choices() const = 0;
    // The strikes that a search must play out before it trusts the evaluation. The rules may refuse some of them.
    virtual Choices strikes() const { return {}; }
    virtual Outlook outlook() const { return {}; }
    virtual int evaluation() const = 0;  // White's lead.
    // The lead with which a team wins 85 games in 100.
    virtual int clearLead() const = 0;
};

// What a game has that others lack. The screens and the herald ask for these, and never for a game by its name.
struct Features {
    bool combats = false;      // People fight for the squares, in badges and after a safety check (1.1).
    bool absentees = false;    // 1.4
    bool freePass = false;     // A team that can move may still pass (3.4).
    bool ransoms = false;      // 8.4
    bool substitutes = false;  // 11.1
    bool rulings = false;      // The marshal may place and remove pieces, let play stand and call a final combat.
    bool abilities = false;    // Each kind has one, which can be read by tapping any piece (P.2).
};

// A game's row in the catalog.
struct GameInfo {
    std::string_view name;
    std::string_view array;  // Its starting position.
    std::vector<OptionSpec> options;

    // The position's absent pieces are already off the board.
    Result<std::unique_ptr<Game>> (*start)(const Position& position, const Options& options, Events& events) = nullptr;

    Features has;
    Kind pawnLetterKind = Kind::Pawn;            // What `P` stands for in a position (G.1).
    Health (*freshHealth)(Kind kind) = nullptr;  // For a game that has abilities (P.2).
};

}  // namespace layon
