#pragma once

#include <QString>
#include <string>

#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"
#include "core/text/dotted.h"

namespace layon::reports {

inline std::string said(const Phrase& phrase) { return say(phrase, qtTranslate()); }
inline std::string teamName(const Setup& setup, Team team) { return herald::teamName(setup, team, qtTranslate()); }
inline std::string kindName(Kind kind) { return herald::capitalised(herald::kindName(kind, qtTranslate())); }

// For HTML and SVG. XML cannot hold a control character, even escaped.
inline QString escaped(const std::string& text) {
    QString markup = qstring(text).toHtmlEscaped();
    markup.removeIf([](QChar each) { return each < u' ' && each != u'\n' && each != u'\t'; });
    return markup;
}

}  // namespace layon::reports
