import QtQuick
import LayOn

// The small capitals over a value or a list.
PlainLabel {
    size: 14
    bold: true
    quiet: true
    capitals: true
    tracking: 0.04
}
