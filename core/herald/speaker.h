#pragma once

#include <initializer_list>
#include <vector>

#include "core/herald/call.h"
#include "core/herald/names.h"
#include "core/herald/phrases/wording.h"

namespace layon::herald {

using Values = std::initializer_list<Text>;

// Puts phrases and names into words as of one step, and remembers whom it has named.
class Speaker {
public:
    Speaker(const Match& match, std::size_t step, const Voice& voice, NameForm form = NameForm::Titled);

    const Match& match() const { return m_match; }
    const Moment& moment() const { return m_match.steps()[m_step].after; }
    const Board& board() const { return moment().game->board(); }
    std::size_t step() const { return m_step; }
    void goTo(std::size_t step) { m_step = step; }

    // `repeat` counts the uses of one wording in a row, so that the ceremonial style moves on to its next form.
    Text say(const Wording& wording, Values values = {}, std::size_t repeat = 0) const;
    Text say(const PronounWording& wording, const Piece& subject, const Text& value = {}) const;  // As %2.
    Text fragment(const Wording& wording, Values values) const;
    std::string translated(std::string_view pattern, std::vector<std::string> values = {}) const;

    Text who(const Piece& piece);
    Text who(const Piece& piece, const std::string& fighter);  // Someone who plays it, or once did.
    Text byGivenName(const Piece& piece);
    Text piece(const Piece& piece) const;
    Text person(const std::string& name, std::optional<Team> team) const;
    Text team(Team team) const;
    Text kind(Kind kind) const;
    Text leader(Team team);
    Text herald(Team team);
    Text bard(Team team);
    Text list(const std::vector<Text>& names) const;

    Named card(const Piece& piece) const;

    // Those named since this was last called, in the order first named.
    std::vector<Named> takePeople();

protected:
    // Whoever it names in full goes by a given name from here on.
    void noteSaid(const Text& text);

private:
    Text official(Team team, const std::string& name, std::string_view role, const Wording& unnamed);
    Named card(Team team, const std::string& name, std::string role) const;
    Named card(const Piece& piece, const std::string& fighter) const;
    void remember(Named named);

    const Match& m_match;
    std::size_t m_step;
    const Voice& m_voice;
    NameForm m_form;
    std::vector<Named> m_people;
    std::vector<std::string> m_said;
};

Text square(Square square);
Text number(long long number);

// Someone's own words in quotation marks, ending as a sentence does.
Text quoted(const std::string& words);

}  // namespace layon::herald
