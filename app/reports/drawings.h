#pragma once

#include <QByteArray>

#include "core/match/match.h"
#include "core/prompts/name_tags.h"
#include "core/tournament/chart.h"

// SVG, in the small part of it that both browsers and Qt draw.
namespace layon::reports {

// After a step, with White at the foot. The squares that its headline is about are tinted.
QByteArray boardDiagram(const Match& match, std::size_t step, const prompts::NameTags& names = {});

// The pieces standing by turn: White's line is solid, and Black's dashed.
QByteArray chartDrawing(const Match& match);

// 1.1 A badge to wear and its matching token, to cut out.
QByteArray badgeAndToken(const Setup& setup, const Piece& piece, const std::string& place, const std::string& name);

// A cross-table or a bracket.
QByteArray drawingOf(const tournament::Chart& chart);

// A file's letter or a rank's number, for the edge of the field.
QByteArray edgeMarker(const std::string& sign);

}  // namespace layon::reports
