import QtQuick
import LayOn

// A name in a list, on as many lines as it needs and with no spare height.
NameLabel {
    id: root

    // Wrapping wastes the end of a line, so less than two lines' length fits on two.
    size: serif && metrics.advanceWidth < 1.7 * width ? 22 : leastSize
    fontSizeMode: Text.FixedSize
    Accessible.ignored: true

    TextMetrics {
        id: metrics
        font.family: Theme.serif
        font.pixelSize: 22
        font.bold: true
        text: root.text
    }
}
