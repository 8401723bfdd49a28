pragma Singleton
import QtQuick

// How the stage lies in the window. Only the Stage sets these.
QtObject {
    // Window pixels to a design pixel.
    property real scale: 1
    property bool portrait: false
    // How much of the stage's foot is behind an on-screen keyboard, in design pixels.
    property real hiddenBelow: 0
}
