#pragma once

#include <string>

#include "core/match/match.h"

// What to call a kind, a team, a piece and its fighter. No name is ever blank, and none is a modern name.
namespace layon::herald {

// "Bishop"
std::string kindName(Kind kind, const Translate& translate = {});

// "Marsh", or else "White".
std::string teamName(const Setup& setup, Team team, const Translate& translate = {});

// "the Marsh Queen's Bishop", "the Marsh e-pawn"; once promoted, "the Marsh Rook from e2"; once crowned, "the Marsh
// King".
std::string pieceName(const Match& match, const Piece& piece, const Translate& translate = {});

enum class NameForm : std::uint8_t {
    Titled,    // "Lady Æthelflæd of the Fens"
    Untitled,  // "Æthelflæd of the Fens"
    Short,     // "Æthelflæd", unless another fighter is called that too.
};

// Whoever plays the piece in that line-up, or else the piece's name, which may begin in lower case.
std::string fighterName(const Match& match, const Lineup& lineup, const Piece& piece, NameForm form,
                        const Translate& translate = {});

// Anyone's society name, with the title that the set-up gives them.
std::string titledName(const Setup& setup, const std::string& name, const Translate& translate = {});

// The title to put before a name: none if it has none, or already begins with it.
std::string titleOf(const Setup& setup, const std::string& name);

// A word that begins a name without being one, as when a title is typed with it.
bool isPrefix(std::string_view word);

// For a piece's name that stands alone or begins a sentence. A person's name keeps its own spelling.
std::string capitalised(const std::string& text);

}  // namespace layon::herald
