import QtQuick
import LayOn

// ListCards in as many columns as fit, which scroll by buttons as well as by drag. A delegate takes cardWidth.
Item {
    id: root

    property alias model: grid.model
    property alias delegate: grid.delegate
    property string emptyText
    property int columns: Math.max(1, Math.floor(width / 380))
    readonly property int cardWidth: grid.cellWidth - Theme.gap

    GridView {
        id: grid
        width: root.width + Theme.gap - buttons.roomAcross
        height: root.height - buttons.roomDown
        cellWidth: Math.floor(width / root.columns)
        cellHeight: 84 + Theme.gap
        clip: true
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
    }

    PlainLabel {
        anchors.centerIn: parent
        width: Math.min(560, parent.width)
        visible: grid.count === 0
        text: root.emptyText
        size: Viewport.compact ? 18 : 22
        quiet: true
        horizontalAlignment: Text.AlignHCenter
    }

    ScrollButtons {
        id: buttons
        visible: Math.ceil(grid.count / root.columns) * grid.cellHeight - Theme.gap > root.height
        flickable: grid
        name: root.objectName
    }
}
