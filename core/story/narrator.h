#pragma once

#include <map>
#include <set>

#include "core/herald/speaker.h"

namespace layon::story {

using herald::Text;
using herald::Values;

// Writes one story from its beginning. It introduces each person once, and does not say a thing the same way twice.
class Narrator : public herald::Speaker {
public:
    Narrator(const Match& match, const herald::Voice& voice) : Speaker{match, 0, voice} {}

    void tell(const Phrase& wording, Values values = {});
    // The one of these that has been used least.
    void tellOneOf(std::initializer_list<Phrase> wordings, Values values = {});
    void tellOf(const Piece& subject, const herald::PronounWording& wording, const Text& value);
    bool hasTold(const herald::PronounWording& wording) const { return m_uses.contains(wording.she); }
    Text words(const Phrase& wording, Values values = {}) const;

    Text fighter(const Piece& piece);  // At first "the Marsh Bishop Lady Edda Crowe", and then "Edda".
    Text inRank(const Piece& piece);   // Always with its team and kind.
    void noteJoined(const Piece& piece, Team team) { m_introduced[moment().lineup->fighter(piece.home)] = team; }
    Text named(const std::string& name, std::optional<Team> team);
    Text count(std::int64_t number) const;  // In words, up to twelve.
    // Of two that are set against each other, so that both are in words or both in digits.
    Text count(std::int64_t number, std::int64_t against) const;
    Text turn(int number) const;  // "turn 15", or in a table game "move 8".

    std::vector<Text> takeSentences() { return std::exchange(m_sentences, {}); }

private:
    void add(Text sentence);

    std::vector<Text> m_sentences;
    std::set<std::string> m_written;
    std::map<std::string, std::optional<Team>> m_introduced;  // With the team that the reader knows them by.
    std::map<std::string_view, int> m_uses;
};

}  // namespace layon::story
