import QtQuick
import LayOn

// The root of every screen. It fills the stage: at least 1280 x 800 design pixels, or 800 x 1280.
FocusScope {
    // What `--screenshot` prints.
    property string shows: Screens.current
    // The height of a row that rides above an on-screen keyboard (see Viewport.hiddenBelow).
    property real keyboardRow: 0
    // Whether Escape and the back key leave it.
    property bool leavesOnBack: true

    focus: true
}
