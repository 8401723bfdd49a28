#pragma once

#include <QLocale>

#include "core/text/phrase.h"

namespace layon {

// For core/, whose phrases all have the context "core" in a .ts file.
Translate qtTranslate();

// Installs layon_LANGUAGE.qm for as long as the application lives, from the folder LAYON_TRANSLATIONS or else from
// those built in. With none for the locale, it returns false and everything stays in English.
bool loadTranslation(const QLocale& locale = {});

}  // namespace layon
