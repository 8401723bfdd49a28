import QtQuick
import LayOn

// A column of anything, which scrolls by buttons as well as by drag when it is too tall. Children take parent.width.
Item {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property Flickable view: flickable

    data: [
        Flickable {
            id: flickable
            width: root.width
            height: root.height - (buttons.visible ? buttons.height + Theme.gap : 0)
            contentHeight: column.height
            clip: buttons.visible
            interactive: buttons.visible
            boundsBehavior: Flickable.StopAtBounds

            Column {
                id: column
                width: root.width
                spacing: Theme.gap
            }
        },
        ScrollButtons {
            id: buttons
            y: root.height - height
            width: root.width
            visible: column.height > root.height
            flickable: flickable
            name: root.objectName
        }
    ]
}
