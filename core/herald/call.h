#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/herald/text.h"
#include "core/herald/voice.h"
#include "core/match/match.h"

// What the herald cries. All of it is public: it holds no modern name and no private note.
namespace layon::herald {

// Someone whom a call names.
struct Named {
    Team team = Team::White;
    std::optional<Piece> piece;  // None for a leader, a herald or a bard.
    std::string role;            // "Bishop", "Leader"
    std::string name;            // With the title.
    std::string pronunciation;
    std::string pronouns;
};

struct Call {
    std::size_t step = 0;  // Where it was first made: it stands through a private note.
    Millis at{};
    std::string heading;  // "Turn 15 · Combat for d5"

    Text cry;      // What has happened, then what is asked.
    Text brief;    // The gist, for a box of `briefCharacters`. Only very long names, or a King's fall, make it longer.
    Text aside;    // For the crowd, if there is time. May be empty.
    Text salutes;  // Before the first round of a combat.
    std::vector<Text> directions;  // Who walks to which square.

    std::vector<Named> people;
    std::vector<Named> candidates;  // 9.4 Who may be proclaimed.

    bool isCorrection = false;
    bool isHold = false;     // It calls the hold, and so cuts off any other call.
    bool isRoutine = false;  // It only marks a bystander, and need not be cried.
};

inline constexpr std::size_t briefCharacters = 120;

// The call as it stood just after a step. It tells all that the step's tap had recorded by then, and takes the same
// time however long the match is.
Call callAt(const Match& match, std::size_t step, const Voice& voice = {});
Call currentCall(const Match& match, const Voice& voice = {});

// At most `count` calls that were made before this step's, latest first.
std::vector<Call> callsBefore(const Match& match, std::size_t step, std::size_t count, const Voice& voice = {});

// What to cry as a clock runs down past a mark, from one reading to the next. Empty if it passed none.
Text clockWarning(ClockReading before, ClockReading now, const Voice& voice = {});

// The time left on the clock at its next mark.
std::optional<Millis> nextClockMark(ClockReading now);

}  // namespace layon::herald
