#pragma once

#include <string>
#include <vector>

#include "core/herald/call.h"
#include "core/herald/patter.h"

namespace layon::herald {

// All that a herald's display or a phone shows of the match as it stands.
struct Bulletin {
    Call call;
    std::vector<Call> before;  // The last three, latest first.
    View view;
    ByTeam<int> combatsWon;
    std::vector<Text> patter;
    std::string clockOwner;    // "Bystanders"
    std::string clockPurpose;  // "Clear the field"; at a prompt that is never timed, the heading.
};

// Follows one match as it grows, so that a bulletin need not read it again from the start.
class Bulletins {
public:
    Bulletin latest(const Match& match, const Voice& voice = {});

private:
    void catchUp(const Match& match);

    std::vector<ByTeam<int>> m_combatsWon;  // After each step.
    Patter m_patter;
};

}  // namespace layon::herald
