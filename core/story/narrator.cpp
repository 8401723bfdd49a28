#include "core/story/narrator.h"

#include <algorithm>

namespace layon::story {

constexpr std::int64_t mostInWords = 12;

void Narrator::add(Text sentence) {
    // A title may end in a stop of its own.
    if (const std::string whole = herald::written(sentence);
        sentence.back().text == "." && (whole.ends_with("?.") || whole.ends_with("!.") || whole.ends_with("..")))
        sentence.pop_back();
    if (sentence.front().role == herald::Span::Role::Words)
        sentence.front().text = herald::capitalised(sentence.front().text);
    if (m_written.insert(herald::written(sentence)).second) m_sentences.push_back(std::move(sentence));
}

void Narrator::tell(const Phrase& wording, Values values) {
    add(herald::sentenceOf(translated(wording.pattern), values));
}

void Narrator::tellOneOf(std::initializer_list<Phrase> wordings, Values values) {
    const Phrase& freshest =
        *std::ranges::min_element(wordings, {}, [&](const Phrase& each) { return m_uses[each.pattern]; });
    ++m_uses[freshest.pattern];
    tell(freshest, values);
}

void Narrator::tellOf(const Piece& subject, const herald::PronounWording& wording, const Text& value) {
    ++m_uses[wording.she];
    add(say(wording, subject, value));
}

Text Narrator::words(const Phrase& wording, Values values) const { return fragment({wording.pattern}, values); }

Text Narrator::fighter(const Piece& piece) {
    return m_introduced.contains(moment().lineup->fighter(piece.home)) ? who(piece) : inRank(piece);
}

Text Narrator::inRank(const Piece& piece) {
    const std::string& name = moment().lineup->fighter(piece.home);
    const Text person = who(piece);
    // Beside a move, "the Pawn from e2" would seem to say where it set out.
    if (name.empty())
        return herald::written(person).ends_with(spell(piece.home))
                   ? words(Phrase{"%1’s %2"}, {team(piece.team), kind(piece.kind)})
                   : person;
    noteSaid(person);
    const bool hasCrossed = std::exchange(m_introduced[name], piece.team) == other(piece.team);
    return words(hasCrossed ? Phrase{"%3 (by then %1’s %2)"} : Phrase{"the %1 %2 %3"},
                 {team(piece.team), kind(piece.kind), person});
}

Text Narrator::named(const std::string& name, std::optional<Team> team) {
    Text text = person(name, team);
    noteSaid(text);
    m_introduced[name] = team;
    return text;
}

Text Narrator::count(std::int64_t number) const {
    const std::array small{Phrase{"none"}, Phrase{"one"},    Phrase{"two"},   Phrase{"three"}, Phrase{"four"},
                           Phrase{"five"}, Phrase{"six"},    Phrase{"seven"}, Phrase{"eight"}, Phrase{"nine"},
                           Phrase{"ten"},  Phrase{"eleven"}, Phrase{"twelve"}};
    return number <= mostInWords ? words(small[static_cast<std::size_t>(number)]) : herald::number(number);
}

Text Narrator::count(std::int64_t number, std::int64_t against) const {
    return against > mostInWords && number > 0 ? herald::number(number) : count(number);
}

Text Narrator::turn(int number) const {
    if (match().game().has.combats) return words(Phrase{"turn %1"}, {herald::number(number)});
    const bool blackBegins = match().steps().front().after.view().turn == Team::Black;
    return words(Phrase{"move %1"}, {herald::number((number + (blackBegins ? 2 : 1)) / 2)});
}

}  // namespace layon::story
