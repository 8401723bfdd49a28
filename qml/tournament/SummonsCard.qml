import QtQuick
import LayOn

// Who is called to the fields, or the champion's proclamation.
Card {
    id: root

    required property string cry
    property int size: 18

    objectName: "summons"
    implicitHeight: words.y + words.height + Theme.margin
    visible: cry !== ""

    Caption {
        id: caption
        x: Theme.padding
        y: Theme.margin
        text: qsTr("For the herald")
    }

    PlainLabel {
        id: words
        x: Theme.padding
        y: caption.y + caption.height
        width: root.width - 2 * x
        text: root.cry
        size: root.size
        serif: true
    }
}
