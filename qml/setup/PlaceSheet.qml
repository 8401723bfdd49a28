import QtQuick
import LayOn

// Who takes the marked place. The mark then moves on, and the sheet with it.
Sheet {
    id: root

    required property SetupController setup

    objectName: "placeSheet"
    title: picker.question
    subtitle: picker.marked.fighter

    LineupPicker {
        id: picker
        width: parent.width
        height: tools.y - Theme.gap
        setup: root.setup
    }

    LineupTools {
        id: tools
        anchors.bottom: parent.bottom
        width: parent.width
        setup: root.setup
        forWholeLineup: false
    }
}
