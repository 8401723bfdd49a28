#include "app/translation/translation.h"

#include <QCoreApplication>
#include <QTranslator>
#include <memory>

namespace layon {

Translate qtTranslate() {
    return [](std::string_view pattern) {
        return QCoreApplication::translate("core", std::string{pattern}.c_str()).toStdString();
    };
}

bool loadTranslation(const QLocale& locale) {
    auto translator = std::make_unique<QTranslator>();
    for (const QString& folder : {qEnvironmentVariable("LAYON_TRANSLATIONS"), QString{":/translations"}}) {
        if (folder.isEmpty() || !translator->load(locale, "layon", "_", folder)) continue;
        translator->setParent(QCoreApplication::instance());
        return QCoreApplication::installTranslator(translator.release());
    }
    return false;
}

}  // namespace layon
