import QtQuick
import LayOn

// Undo or Redo, with what it would take back or record again.
RaisedButton {
    id: root

    required property string label
    property string iconName: "undo"
    readonly property bool isRoomy: width > 200 && height > 100

    objectName: "undo"
    text: qsTr("Undo")
    closed: label === ""
    primary: true
    patterned: false
    fill: Theme.card
    ink: closed ? Theme.quietText : Theme.text
    Accessible.description: label

    Icon {
        id: icon
        x: root.isRoomy ? 14 : 8
        anchors.verticalCenter: word.verticalCenter
        name: root.iconName
        size: root.isRoomy ? 28 : 22
        color: root.ink
    }

    PlainLabel {
        id: word
        x: icon.x + icon.width + Theme.gap
        y: root.isRoomy ? 12 : Viewport.compact ? 3 : 5
        text: root.text
        size: root.isRoomy ? 28 : 22
        heavy: true
        color: root.ink
    }

    NameBlock {
        x: icon.x
        y: word.y + word.height
        width: parent.width - x - 6
        height: parent.height - y
        text: root.label || (Viewport.compact ? qsTr("Nothing to undo") : qsTr("Nothing to take back"))
        serif: false
        bold: false
        size: 16
        leastSize: 14
        color: root.ink
    }
}
