#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/match.h"

// What two players at a table see and may do, besides moving.
namespace layon::prompts {

// A line of the move list: "12. Nf3 Bxc4".
struct MovePair {
    int number = 0;
    ByTeam<std::string> moves;
};

std::vector<MovePair> moveListOf(const Match& match, const Translate& translate = {});

action::End resignationOf(Team team, const Translate& translate = {});
// On its ground, if there is one (C.2); else by agreement.
action::End drawOf(const View& view, const Translate& translate = {});
// C.4 None while both players have time.
std::optional<action::End> lossOnTime(const Match& match, Millis now, const Translate& translate = {});

// The step to rewind to, to take back the latest turn that a person played. None if there is no such turn.
std::optional<std::size_t> beforeOwnTurn(const Match& match);

}  // namespace layon::prompts
