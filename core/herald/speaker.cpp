#include "core/herald/speaker.h"

#include <algorithm>
#include <utility>

#include "core/herald/phrases/names.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

// "she" of "She/Her" or "she, they".
std::string subjectPronoun(const std::string& pronouns) {
    const std::string key = nameKey(pronouns);
    const std::size_t start = std::min(key.find_first_not_of("( "), key.size());
    return key.substr(start, key.find_first_of("/,;-() ", start) - start);
}

bool isOneOf(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return text;
}

}  // namespace

Speaker::Speaker(const Match& match, std::size_t step, const Voice& voice, NameForm form)
    : m_match(match), m_step(step), m_voice(voice), m_form(form) {}

Text Speaker::say(const Wording& wording, Values values, std::size_t repeat) const {
    std::string_view pattern = wording.plain;
    const auto forms =
        static_cast<std::size_t>(std::ranges::count_if(wording.ceremonial, [](auto form) { return !form.empty(); }));
    if (m_voice.style == Style::Ceremonial && forms > 0) {
        // Only the record decides the form, so every replay agrees. The turn keeps each team from always having one.
        const auto turn = static_cast<std::size_t>(moment().game->turnNumber());
        pattern = wording.ceremonial[(m_step + turn / 2 + wording.plain.size() + repeat) % forms];
    }
    return sentenceOf(translated(pattern), values);
}

Text Speaker::say(const PronounWording& wording, const Piece& subject, const Text& value) const {
    const std::string& name = moment().lineup->fighter(subject.home);
    const Person* const known = name.empty() ? nullptr : personNamed(m_match.setup(), name);
    const std::string pronouns = known ? known->pronouns : std::string{};
    const std::string pronoun = subjectPronoun(pronouns);

    if (isOneOf(pronoun, {"she", "her"})) return sentenceOf(translated(wording.she), Values{{}, value});
    if (isOneOf(pronoun, {"he", "him"})) return sentenceOf(translated(wording.he), Values{{}, value});
    if (isOneOf(pronoun, {"name", "none", "no"}))
        return sentenceOf(translated(wording.other), Values{person(name, subject.team), value});
    const bool isOwnSet =
        pronouns.find('/') != std::string::npos && !isOneOf(pronoun, {"they", "them", "any", "all", "n", ""});
    if (isOwnSet) return sentenceOf(translated(wording.other), Values{{{pronoun}}, value});
    return sentenceOf(translated(wording.they), Values{{}, value});
}

Text Speaker::fragment(const Wording& wording, Values values) const {
    return fragmentOf(translated(wording.plain), values);
}

std::string Speaker::translated(std::string_view pattern, std::vector<std::string> values) const {
    return layon::say({pattern, std::move(values)}, m_voice.translate);
}

Text Speaker::who(const Piece& piece) { return who(piece, moment().lineup->fighter(piece.home)); }

Text Speaker::who(const Piece& piece, const std::string& fighter) {
    remember(card(piece, fighter));
    if (fighter.empty()) return this->piece(piece);
    const bool isFamiliar = m_form == NameForm::Short || std::ranges::count(m_said, fighter) > 0;
    return isFamiliar && fighter == moment().lineup->fighter(piece.home) ? byGivenName(piece)
                                                                         : person(fighter, piece.team);
}

Text Speaker::byGivenName(const Piece& piece) {
    const std::string& fighter = moment().lineup->fighter(piece.home);
    if (fighter.empty()) return who(piece);
    const Named named = card(piece);
    remember(named);
    return {{onOneLine(fighterName(m_match, *moment().lineup, piece, NameForm::Short)), Span::Role::Person, piece.team,
             named.pronunciation}};
}

void Speaker::noteSaid(const Text& text) {
    for (const Span& span : text)
        if (span.role == Span::Role::Person) m_said.push_back(span.text);
}

Text Speaker::piece(const Piece& piece) const {
    return {{onOneLine(pieceName(m_match, piece, m_voice.translate)), Span::Role::Piece, piece.team}};
}

Text Speaker::person(const std::string& name, std::optional<Team> team) const {
    const Person* const known = personNamed(m_match.setup(), name);
    Text untitled{{onOneLine(name), Span::Role::Person, team, known ? known->pronunciation : std::string{}}};
    const std::string title = m_form == NameForm::Titled ? titleOf(m_match.setup(), name) : std::string{};
    if (title.empty()) return untitled;
    return fragmentOf(translated(phrase::titled), Values{{{onOneLine(title), Span::Role::Person, team}}, untitled});
}

Text Speaker::team(Team team) const {
    return {{onOneLine(teamName(m_match.setup(), team, m_voice.translate)), Span::Role::Team, team}};
}

Text Speaker::kind(Kind kind) const { return {{kindName(kind, m_voice.translate)}}; }

Text Speaker::leader(Team team) {
    return official(team, m_match.setup().teams[team].leader, phrase::leader, phrase::leaderOf);
}

Text Speaker::herald(Team team) {
    return official(team, m_match.setup().teams[team].herald, phrase::herald, phrase::heraldOf);
}

Text Speaker::bard(Team team) { return official(team, m_match.setup().teams[team].bard, phrase::bard, phrase::bardOf); }

Text Speaker::official(Team team, const std::string& name, std::string_view role, const Wording& unnamed) {
    if (name.empty()) return fragment(unnamed, {this->team(team)});
    remember(card(team, name, translated(role)));
    return person(name, team);
}

Text Speaker::list(const std::vector<Text>& names) const {
    Text whole;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Wording& joint = index + 1 == names.size() ? phrase::listLast : phrase::listMore;
        whole = index == 0 ? names[index] : fragment(joint, {whole, names[index]});
    }
    return whole;
}

Named Speaker::card(const Piece& piece) const { return card(piece, moment().lineup->fighter(piece.home)); }

Named Speaker::card(const Piece& piece, const std::string& fighter) const {
    Named named = card(piece.team, fighter, kindName(piece.kind, m_voice.translate));
    named.piece = piece;
    if (fighter.empty()) named.name = capitalised(pieceName(m_match, piece, m_voice.translate));
    return named;
}

Named Speaker::card(Team team, const std::string& name, std::string role) const {
    Named named{team, std::nullopt, std::move(role), titledName(m_match.setup(), name, m_voice.translate)};
    if (const Person* const known = name.empty() ? nullptr : personNamed(m_match.setup(), name)) {
        named.pronunciation = known->pronunciation;
        named.pronouns = known->pronouns;
    }
    return named;
}

void Speaker::remember(Named named) {
    const auto isSame = [&](const Named& other) { return other.name == named.name && other.team == named.team; };
    if (std::ranges::none_of(m_people, isSame)) m_people.push_back(std::move(named));
}

std::vector<Named> Speaker::takePeople() { return std::exchange(m_people, {}); }

Text square(Square square) { return {{spell(square), Span::Role::Square}}; }

Text number(long long number) { return {{std::to_string(number)}}; }

Text quoted(const std::string& words) {
    const bool isEnded = words.ends_with('.') || words.ends_with('!') || words.ends_with('?');
    return {{"“" + onOneLine(words) + (isEnded ? "”" : ".”"), Span::Role::Quotation}};
}

}  // namespace layon::herald
