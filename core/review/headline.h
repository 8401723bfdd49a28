#pragma once

#include <optional>
#include <string>

#include "core/record/record.h"

// A few words for a step, a result or a match. Only the marshal's have the text of a private note.
namespace layon::review {

struct Headline {
    std::string title;   // "Bishop takes d5"
    std::string detail;  // "Æthelflæd kills Þorgeirr, 1–0"
    std::optional<Piece> piece;
};

Headline headline(const Match& match, std::size_t step, record::Audience audience, const Translate& translate = {});

// The squares that a diagram marks to show what the step's headline tells. None if no piece is left to show it.
std::optional<LastMove> squaresOfHeadline(const Match& match, std::size_t step);

// "Heronmere wins" and "by checkmate", or the marshal's own reason. The piece is the winner's King.
Headline resultOf(const Match& match, const Translate& translate = {});

// Its own title, or else "Heronmere against Ravensgard".
std::string titleOf(const Setup& setup, const Translate& translate = {});

// "2–1"
std::string score(std::int64_t won, std::int64_t lost);

}  // namespace layon::review
