import QtQuick
import LayOn

// A team's shield, which tells it apart without its colour. On a card, stand it on a plate.
Rectangle {
    id: root

    required property livery worn
    property int size: 44
    property bool plate: true

    implicitWidth: size
    implicitHeight: size
    radius: 8
    color: plate ? worn.field : "transparent"

    Art {
        anchors.fill: parent
        anchors.margins: Math.round(root.width / 9)
        path: root.worn.shield
        color: root.worn.trim
    }
}
