import QtQuick
import LayOn

RaisedButton {
    id: root

    required property int number
    property bool done: false

    Accessible.role: Accessible.PageTab

    Grid {
        anchors.centerIn: parent
        columns: Viewport.narrow ? 1 : 2
        columnSpacing: 10
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter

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
            text: root.text
            size: Viewport.narrow ? 15 : 18
            bold: true
            color: root.ink
        }
    }
}
