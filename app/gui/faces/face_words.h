#pragma once

#include <QString>
#include <string>

#include "app/translation/qstring.h"
#include "core/herald/text.h"

// The core's values as the strings that QML is given.
namespace layon::gui {

// In capitals, but for the names of squares.
QString inCapitals(const std::string& text);

// Escaped, with the names in bold.
QString markupOf(const herald::Text& text);

}  // namespace layon::gui
