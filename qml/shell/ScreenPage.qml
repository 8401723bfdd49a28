import QtQuick
import LayOn

// The root of every screen. It fills the stage: at least 1280 x 800 design pixels on a tablet, and 800 x 450 on
// a phone, either way round.
FocusScope {
    id: root

    // What `--screenshot` prints.
    property string shows: Screens.name
    // The height of a row that rides above an on-screen keyboard (see Viewport.hiddenBelow).
    property real keyboardRow: 0
    // Whether Escape and the back key leave it.
    property bool leavesOnBack: true

    // Unless the keyboard has been moved to one of its controls.
    signal enterPressed

    function takeEnter(isRepeat: bool) {
        if (!isRepeat && root.Window.activeFocusItem === root)
            root.enterPressed();
    }

    focus: true
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            takeEnter(event.isAutoRepeat);
    }
}
