#pragma once

#include <QColor>
#include <QList>
#include <QString>

namespace layon::art {

// A run of text that differs from the rest.
struct Stress {
    int start = 0;
    int length = 0;
    bool isBold = false;
    bool isItalic = false;
    QColor colour;  // Invalid for the label's own.
    friend bool operator==(const Stress&, const Stress&) = default;
};

struct Words {
    QString text;
    QList<Stress> stresses;
    friend bool operator==(const Words&, const Words&) = default;
};

// Knows <b>, <i> and <font color>. Markup that is not well formed is shown as it was written.
Words readMarkup(const QString& markup);

}  // namespace layon::art
