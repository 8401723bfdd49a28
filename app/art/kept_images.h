#pragma once

#include <QImage>
#include <QString>
#include <functional>

namespace layon::art {

// All that an image of a drawing depends on.
struct Likeness {
    QString subject;
    QRgb colour = 0;
    QSize area;
    double density = 1;
    int form = 0;  // Which of the subject's forms it is.
    int radius = 0;
    friend bool operator==(const Likeness&, const Likeness&) = default;
};

// The image that `renderAnew` lately gave for this, or else a new one. Null for an empty area. For one thread only.
QImage keptImage(const Likeness& likeness, const std::function<QImage()>& renderAnew);

}  // namespace layon::art
