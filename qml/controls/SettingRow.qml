import QtQuick
import LayOn

// A card with a title and a line of explanation, and its control (the child) at the right, or else below.
Card {
    id: root

    default property alias control: slot.data
    property string title
    property string detail

    readonly property bool stacked: Viewport.compact && slot.width > 0 && width - slot.width < 260

    implicitHeight: (stacked ? words.height + Theme.gap + slot.height : Math.max(words.height, slot.height)) + 2 * Theme.margin

    data: [
        Column {
            id: words
            x: Theme.padding
            y: root.stacked ? Theme.margin : Math.round((root.height - height) / 2)
            width: (root.stacked ? root.width : slot.x) - 2 * x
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
            x: root.width - width - Theme.margin
            y: root.stacked ? root.height - height - Theme.margin : Math.round((root.height - height) / 2)
            spacing: Theme.gap
        }
    ]
}
