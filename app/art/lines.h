#pragma once

#include <QFont>
#include <QGlyphRun>
#include <memory>
#include <vector>

#include "app/art/words.h"

// Words shaped and broken into lines, at one size that is then scaled to any other. Qt takes a millisecond to open a
// font at a new size, and unhinted letters have the same shape at all of them.
namespace layon::art {

inline constexpr double shapingSize = 48;  // Every length here is in pixels at this size.

struct Hand {
    bool isSerif = false;
    QFont::Weight weight = QFont::Medium;
    bool isItalic = false;
    bool isInCapitals = false;
    double tracking = 0;  // Added to each letter, as a share of the size.
    friend bool operator==(const Hand&, const Hand&) = default;
};

struct Line {
    struct Run {
        QGlyphRun glyphs;
        QColor colour;
    };

    std::vector<Run> runs;
    int start = 0;  // In the text.
    double left = 0;
    double width = 0;
    double ascent = 0;
    double height = 0;
};

struct Lines {
    std::vector<Line> each;  // At least one.
    double width = 0;
    double unwrappedWidth = 0;
    bool breaksAWord = false;
    quint64 serial = 0;  // No other Lines has it.
};

// A `width` of 0 breaks only where the text does. The latest are kept, to be given again.
std::shared_ptr<const Lines> linesOf(const Words& words, const Hand& hand, double width);

// Ends the words in an ellipsis, so that what is left from `start` on is no wider than `width`.
Words cutShort(Words words, const Hand& hand, int start, double width);

}  // namespace layon::art
