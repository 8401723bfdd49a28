import QtQuick
import LayOn

// A team's shield, which tells it apart without its colour. On a card, stand it on a plate.
Rectangle {
    id: root

    property string team: "white"
    property string tincture: team === "white" ? "azure" : "gules"
    property int size: 44
    property bool plate: true

    implicitWidth: size
    implicitHeight: size
    radius: 8
    color: plate ? Theme.tincture(tincture) : "transparent"

    Art {
        anchors.fill: parent
        anchors.margins: Math.round(root.width / 9)
        path: root.team ? `badges/${root.team}-shield` : ""
        color: Theme.pieceTincture(root.tincture)
    }
}
