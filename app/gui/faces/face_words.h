#pragma once

#include <QString>
#include <string>

#include "app/translation/qstring.h"
#include "core/herald/text.h"
#include "core/match/setup.h"

// The core's values as the strings that QML is given.
namespace layon::gui {

// For FigureImage.qml: "white knight azure".
QString figureOf(Team team, Kind kind, Tincture colour);
QString figureOf(const Setup& setup, const Piece& piece);

// In capitals, but for the names of squares.
QString inCapitals(const std::string& text);

// Escaped, with the names in bold.
QString markupOf(const herald::Text& text);

}  // namespace layon::gui
