#pragma once

#include <QByteArray>

#include "core/match/match.h"
#include "core/tournament/chart.h"

// SVG, in the small part of it that both browsers and Qt draw.
namespace layon::reports {

// White at the foot. The squares of the last move are tinted.
QByteArray boardDiagram(const Setup& setup, const View& view);

// The pieces standing by turn: White's line is solid, and Black's dashed.
QByteArray chartDrawing(const Match& match);

// 1.1 A badge to wear and its matching token, to cut out.
QByteArray badgeAndToken(const Setup& setup, const Piece& piece, const std::string& place, const std::string& name);

// A cross-table or a bracket.
QByteArray drawingOf(const tournament::Chart& chart);

// A file's letter or a rank's number, for the edge of the field.
QByteArray edgeMarker(const std::string& sign);

}  // namespace layon::reports
