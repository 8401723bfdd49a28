import QtQuick
import LayOn

// A ListView that scrolls by buttons as well as by drag. A delegate takes its width from ListView.view.
Item {
    id: root

    property alias model: list.model
    property alias delegate: list.delegate
    property alias spacing: list.spacing
    property alias count: list.count
    readonly property ListView view: list
    // Said in place of an empty list.
    property string emptyText

    onHeightChanged: Qt.callLater(buttons.showIfNeeded) // qmllint disable type

    ListView {
        id: list
        width: parent.width - buttons.roomAcross
        height: parent.height - buttons.roomDown
        clip: true
        currentIndex: -1
        // Rows made ahead of time are made in the background, which a new model interrupts with a warning.
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        onContentHeightChanged: Qt.callLater(buttons.showIfNeeded) // qmllint disable type
    }

    PlainLabel {
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.padding
        visible: list.count === 0
        text: root.emptyText
        quiet: true
        horizontalAlignment: Text.AlignHCenter
    }

    ScrollButtons {
        id: buttons

        // Not a binding, and not at once, because a list's estimate of its content depends on its own height.
        function showIfNeeded() {
            buttons.visible = list.contentHeight > root.height;
        }

        visible: false
        flickable: list
        name: root.objectName
    }
}
