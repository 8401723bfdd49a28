import QtQuick
import LayOn

// A sentence with words in bold, in which every name is already escaped. It shrinks to fit the size that it is given.
PlainLabel {
    isMarkup: true
    shrinks: true
    verticalAlignment: Qt.AlignVCenter
}
