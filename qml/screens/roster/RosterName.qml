import QtQuick
import LayOn

// A name in a list. It is as high as one line, or as two if it needs them.
NameLabel {
    id: root

    height: metrics.advanceWidth > width ? 58 : 32
    Accessible.ignored: true

    TextMetrics {
        id: metrics
        font: root.font
        text: root.text
    }
}
