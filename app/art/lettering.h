#pragma once

#include <QImage>
#include <QSizeF>
#include <limits>

#include "app/art/lines.h"

namespace layon::art {

// Words, and the room that they are given.
struct Copy {
    Words words;
    Hand hand;
    int size = 0;
    int leastSize = 0;  // If it is less than `size`, the words shrink before they are broken or cut short.
    double lineHeight = 1;
    int mostLines = std::numeric_limits<int>::max();
    double width = 0;  // 0 for any.
    double height = 0;
};

struct Ink {
    QRgb colour = 0;
    double alignment = 0;  // From 0 for the left to 1 for the right.
    bool isStruckOut = false;
    double density = 1;  // The image's pixels to one of the copy's.
    friend bool operator==(const Ink&, const Ink&) = default;
};

// Copy as it fits: wrapped, then shrunk, and only then cut short.
class Lettering {
public:
    explicit Lettering(const Copy& copy);

    int size() const { return m_size; }
    int lineCount() const { return m_lineCount; }
    bool isCutShort() const { return m_isCutShort; }
    QSizeF extent() const { return {m_lines->width * scale(), heightOf(m_lineCount)}; }

    // At its full size: its width if it were not wrapped, and its height if it had all that it wants.
    QSizeF wanted() const { return m_wanted; }

    // Its offset is where the extent begins in it, since letters overhang. The latest are kept, to be given again.
    QImage image(const Ink& ink) const;

private:
    double scale() const { return m_size / shapingSize; }
    double heightOf(int lines) const;
    void setAt(int size, const Copy& copy);
    bool fits(const Copy& copy) const;
    void shrink(const Copy& copy);
    void cut(const Copy& copy);
    QImage paint(const Ink& ink) const;

    std::shared_ptr<const Lines> m_lines;
    int m_size = 0;
    int m_lineCount = 0;
    double m_lineHeight;
    bool m_isCutShort = false;
    QSizeF m_wanted;
};

}  // namespace layon::art
