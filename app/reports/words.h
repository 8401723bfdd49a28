#pragma once

#include <QString>
#include <string>
#include <vector>

#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"

namespace layon::reports {

inline std::string said(const Phrase& phrase) { return say(phrase, qtTranslate()); }
inline std::string teamName(const Setup& setup, Team team) { return herald::teamName(setup, team, qtTranslate()); }
inline std::string kindName(Kind kind) { return herald::capitalised(herald::kindName(kind, qtTranslate())); }

// Those that are not empty, with dots between.
inline std::string dotted(const std::vector<std::string>& parts) {
    std::string line;
    for (const std::string& part : parts)
        if (!part.empty()) line += (line.empty() ? "" : " · ") + part;
    return line;
}

// For HTML and SVG. XML cannot hold a control character, even escaped.
inline QString escaped(const std::string& text) {
    QString markup = qstring(text).toHtmlEscaped();
    markup.removeIf([](QChar each) { return each < u' ' && each != u'\n' && each != u'\t'; });
    return markup;
}

}  // namespace layon::reports
