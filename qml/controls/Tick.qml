import QtQuick
import LayOn

// A ring that is filled and ticked once something is chosen or done.
Rectangle {
    id: root

    property bool ticked: false
    property color ink: Theme.text

    implicitWidth: 28
    implicitHeight: 28
    radius: width / 2
    color: ticked ? Theme.go : "transparent"
    border.color: ink
    border.width: 2

    Icon {
        anchors.centerIn: parent
        name: root.ticked ? "check" : ""
        size: 16
        color: Theme.white
    }
}
