#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/herald/text.h"
#include "core/herald/voice.h"
#include "core/match/match.h"

namespace layon::herald {

// Something for the herald to say while a leader thinks. Each topic comes once in a match, and the record alone decides
// when, so a restart repeats none.
class Patter {
public:
    struct Topic {
        enum class Is : std::uint8_t { Rule, Day, Group, Boast, State };

        Is is = Is::Rule;
        int number = 0;    // Of the rule; or it stands for the score, or the fights so far.
        std::string name;  // The fighter's.

        friend auto operator<=>(const Topic&, const Topic&) = default;
    };

    // It follows one match as it grows. Empty unless a move is awaited.
    std::vector<Text> latest(const Match& match, const Voice& voice = {});

private:
    void countFights(const Step& step, int each);
    void chooseAt(const Match& match, std::size_t step);

    std::size_t m_seen = 0;
    std::map<std::string, int> m_fights;  // By name.
    std::set<Topic> m_used;
    std::vector<Topic> m_current;
    int m_turn = 0;  // That they were chosen for.
};

// Every rule that it may explain in this match, for the herald's sheet.
std::vector<std::string> rulesToExplain(const Match& match, const Translate& translate = {});

}  // namespace layon::herald
