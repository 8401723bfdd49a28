import QtQuick
import LayOn

ButtonFace {
    id: root

    required property int number
    property bool done: false

    Accessible.role: Accessible.PageTab

    Row {
        anchors.centerIn: parent
        spacing: 10

        Tick {
            ticked: root.done && !root.selected
            ink: root.selected ? Theme.gold : ticked ? Theme.go : root.ink
            color: root.selected ? Theme.gold : ticked ? Theme.go : "transparent"

            PlainLabel {
                anchors.centerIn: parent
                visible: root.selected || !root.done
                text: String(root.number)
                bold: true
                color: root.selected ? Theme.ink : root.ink
            }
        }

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: root.text
            bold: true
            color: root.ink
        }
    }
}
