#pragma once

#include "core/match/game.h"
#include "core/table/repetition.h"

namespace layon::table {

// What all the table games share: turns, passes, the end, and the draws that are pointed out.
class TableGame : public Game {
public:
    Checked start(const Position& position, const Options& options, Events& events);

    const Board& board() const final { return m_board; }
    Prompt prompt() const final { return m_prompt; }
    int turnNumber() const final { return m_turnNumber; }
    View view() const override;
    Actions listedActions() const override;
    Checked play(const Action& action, Events& events) final;
    void adopt(const Options& options, Events& events) override;

    const std::optional<Outcome>& outcome() const final { return m_outcome; }
    Decider decider() const override;
    Choices choices() const final;
    Outlook outlook() const override;
    int clearLead() const override { return 450; }

protected:
    virtual int promiseOf(const action::Move& move) const = 0;
    virtual void configure(const Options&) {}

    // Refuses a position that the game cannot start from. The board and the turn are already the position's.
    virtual Checked setUp(const Position& position) = 0;

    // Adds what one piece of the team to move can do at `move`.
    virtual void listActions(const Piece& piece, Actions& actions) const = 0;

    // A game deals with its own actions and hands the rest to its base. The turn ends unless apply() asks a question.
    virtual Checked check(const Action& action) const;
    virtual void apply(const Action& action, Events& events);

    // Looks at the board as turn() is about to move, and says whether the match is over instead.
    virtual std::optional<Outcome> judge(Events& events) = 0;

    virtual bool hasPass() const { return false; }
    virtual bool lacksMaterial() const { return false; }
    virtual void describe(Fingerprint& position) const;

    Team turn() const { return m_turn; }
    void setTurn(Team team) { m_turn = team; }
    void ask(Prompt prompt) { m_prompt = prompt; }
    void end(const Outcome& outcome, Events& events);

    Checked onlyAt(Prompt prompt, Rule rule) const;
    Result<Piece> ownPiece(Square square, Rule rule) const;
    Actions actionsOf(const Piece& piece) const;
    bool canAct() const;

    // The fifty moves of C.2 count from the last of these.
    void noteProgress() { m_quietPlies = 0; }
    void noteMove(Square from, Square to) { m_lastMove = LastMove{from, to}; }

    // Stands a piece on an empty square. It has then moved.
    void relocate(Home piece, Square to);
    Board& changeBoard() { return m_board; }

private:
    Checked checkPass() const;
    void beginTurn(Events& events);
    std::vector<DrawGround> drawGrounds() const;

    Board m_board;
    Team m_turn = Team::White;
    Prompt m_prompt = Prompt::Move;
    int m_turnNumber = 0;
    int m_quietPlies = 0;
    int m_passes = 0;  // In a row.
    std::optional<LastMove> m_lastMove;
    std::optional<Outcome> m_outcome;
    Recollection m_positions;
    std::uint64_t m_position = 0;
};

// The catalog's row for the game that `Rules` plays.
template <typename Rules>
GameInfo infoFor(std::string_view name, std::string_view array, std::vector<OptionSpec> options = {}) {
    options.push_back({.name = option::moveSeconds, .standard = "0", .most = 3600});
    options.push_back(
        {.name = option::clockMinutes, .standard = "0", .rule = "C.4", .most = 180, .beforePlayOnly = true});
    options.push_back(
        {.name = option::incrementSeconds, .standard = "0", .rule = "C.4", .most = 180, .beforePlayOnly = true});
    const auto start = [](const Position& position, const Options& chosen,
                          Events& events) -> Result<std::unique_ptr<Game>> {
        auto game = std::make_unique<Rules>();
        if (const Checked started = game->start(position, chosen, events); !started) return refusalOf(started);
        return game;
    };
    return {.name = name, .array = array, .options = std::move(options), .start = start};
}

}  // namespace layon::table
