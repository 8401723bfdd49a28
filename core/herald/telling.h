#pragma once

#include <optional>
#include <vector>

#include "core/herald/speaker.h"

namespace layon::herald {

// What is left out first when room is short.
enum class Weight : std::uint8_t {
    Flourish,  // Never in the chronicle.
    Detail,
    News,
    Headline,
    Fall,      // A piece has left the board.
    Decisive,  // A King has fallen, or the match is over. It is never left out.
};

struct Line {
    Text text;
    Weight weight = Weight::News;
};

// A call in the making: the events of a tap add to it one by one.
class Telling : public Speaker {
public:
    using Speaker::Speaker;

    void add(Weight weight, const Wording& wording, Values values = {});
    void flourish(const PronounWording& wording, const Piece& subject);

    // Pieces that share a fate share a sentence.
    void addTogether(const Wording& one, const Wording& many, const Piece& piece);

    // Only the last question of a tap is still open, so each replaces the one before.
    void ask(Weight weight, Text text) { question = Line{std::move(text), weight}; }

    void direct(const Wording& wording, Values values) { directions.push_back(say(wording, values)); }
    void giveReason(const std::string& reason);
    void giveRemark(const std::string& remark);

    std::vector<Line> lines;
    std::optional<Line> question;
    Text aside;
    std::vector<Text> directions;
    Text reasons;  // The marshal's, which go in the chronicle but are not cried.

private:
    const Wording* m_shared = nullptr;  // The last line's wording, if others can join it.
    std::vector<Text> m_sharers;
};

// Every event of a step. Private notes are passed over.
void tellStep(Telling& telling, std::size_t step);

}  // namespace layon::herald
