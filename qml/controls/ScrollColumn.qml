import QtQuick
import LayOn

// A column of anything, which scrolls by buttons as well as by drag when it is too tall. Children take parent.width.
Item {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    property real widest: Infinity
    // In its height, while it has some to spare.
    property bool centred: false

    readonly property Flickable view: flickable
    readonly property real innerWidth: Math.min(widest, width - buttons.roomAcross)

    function scrollTo(y: real) {
        buttons.scrollTo(y);
    }

    implicitHeight: column.height

    data: [
        Flickable {
            id: flickable
            width: root.width - buttons.roomAcross
            height: root.height - buttons.roomDown
            contentHeight: column.height
            clip: buttons.visible
            interactive: buttons.visible
            boundsBehavior: Flickable.StopAtBounds

            Column {
                id: column
                x: Math.round((flickable.width - width) / 2)
                y: root.centred ? Math.max(0, Math.round((root.height - height) / 2)) : 0
                width: root.innerWidth
                spacing: Theme.gap
            }
        },
        ScrollButtons {
            id: buttons
            visible: column.height > root.height + 0.5
            flickable: flickable
            name: root.objectName
        }
    ]
}
