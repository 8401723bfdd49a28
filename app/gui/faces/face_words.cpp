#include "app/gui/faces/face_words.h"

#include <QStringList>

namespace layon::gui {

QString inCapitals(const std::string& text) {
    QStringList words = sentence(text).split(' ');
    for (QString& word : words) {
        const bool isSquare = parseSquare(word.left(2).toStdString()) && (word.size() == 2 || word[2].isPunct());
        if (!isSquare) word = word.toUpper();
    }
    return words.join(' ');
}

QString markupOf(const herald::Text& text) {
    QString markup;
    for (const herald::Span& span : text) {
        const QString escaped = sentence(span.text).toHtmlEscaped();
        markup += span.isName() ? "<b>" + escaped + "</b>" : escaped;
    }
    return markup;
}

}  // namespace layon::gui
