pragma Singleton
import QtQuick

// How the stage lies in the window. Only the Stage and its window set these.
QtObject {
    // Window pixels to a design pixel.
    property real scale: 1
    property bool portrait: false
    // The stage's, in design pixels.
    property real width: 1280

    // A phone: upright it is narrow, and on its side it is low.
    property bool compact: false
    readonly property bool narrow: compact && portrait
    readonly property bool low: compact && !portrait

    // Lies over the whole screen.
    property Item overlay
    // How much of the stage's foot is behind an on-screen keyboard, in design pixels.
    property real hiddenBelow: 0
}
