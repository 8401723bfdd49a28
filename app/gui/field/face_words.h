#pragma once

#include <QString>
#include <string>

#include "core/herald/text.h"
#include "core/match/setup.h"

// The core's values as the strings that QML is given.
namespace layon::gui {

inline QString shown(const std::string& text) { return QString::fromStdString(text); }

template <Spelled Enum>
QString shown(Enum value) {
    return shown(spell(value));
}

// For FigureImage.qml: "white knight azure".
QString figureOf(const Setup& setup, const Piece& piece);

// In capitals, but for the names of squares.
QString inCapitals(const std::string& text);

// Escaped, with the names in bold.
QString markupOf(const herald::Text& text);

}  // namespace layon::gui
