import QtQuick
import LayOn

// Two rings, so that one of them shows on any fill.
Rectangle {
    radius: Theme.radius
    color: "transparent"
    border.color: Theme.focusRing
    border.width: 4

    Rectangle {
        anchors.fill: parent
        anchors.margins: 4
        radius: Theme.radius - 4
        color: "transparent"
        border.color: Theme.card
        border.width: 2
    }
}
