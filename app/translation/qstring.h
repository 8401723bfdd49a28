#pragma once

#include <QString>
#include <string_view>

#include "app/translation/direction.h"
#include "core/text/spelling.h"

namespace layon {

// The core's text is UTF-8.
inline QString qstring(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// For a label in which a name may stand among other words.
inline QString sentence(std::string_view text) { return isolated(qstring(text)); }

// As the record spells it.
template <Spelled Enum>
QString qstring(Enum value) {
    return qstring(spell(value));
}

}  // namespace layon
