#pragma once

#include <QString>
#include <string_view>

#include "app/translation/translation.h"
#include "core/text/phrase.h"

namespace layon::gui {

inline QString qstring(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// In the user's language.
inline QString said(const Phrase& phrase) { return qstring(say(phrase, qtTranslate())); }

}  // namespace layon::gui
