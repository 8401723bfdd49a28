import QtQuick
import LayOn

// A card with a title and a line of explanation, and its control (the child) at the right.
Card {
    id: root

    default property alias control: slot.data
    property string title
    property string detail

    implicitHeight: Math.max(words.height, slot.height) + 2 * Theme.margin

    data: [
        Column {
            id: words
            anchors.left: parent.left
            anchors.right: slot.left
            anchors.margins: Theme.padding
            anchors.verticalCenter: parent.verticalCenter
            spacing: 2

            PlainLabel {
                width: parent.width
                text: root.title
                size: 20
                bold: true
            }

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: root.detail
                size: 15
                quiet: true
            }
        },
        Row {
            id: slot
            anchors.right: parent.right
            anchors.margins: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap
        }
    ]
}
