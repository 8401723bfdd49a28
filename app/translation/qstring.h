#pragma once

#include <QString>
#include <string_view>

#include "core/text/spelling.h"

namespace layon {

// The core's text is UTF-8.
inline QString qstring(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// As the record spells it.
template <Spelled Enum>
QString qstring(Enum value) {
    return qstring(spell(value));
}

}  // namespace layon
