#pragma once

#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/text/phrase.h"

namespace layon::gui {

// In the user's language.
inline QString said(const Phrase& phrase) { return sentence(say(phrase, qtTranslate())); }

}  // namespace layon::gui
