import QtQuick
import LayOn

// A piece in its team's colour. The words are the record's: "white", "knight", "azure".
Item {
    id: root

    property string team: "white"
    property string kind: "pawn"
    property string tincture: team === "white" ? "azure" : "gules"
    property int size: 48
    // A pale plate, for a team colour or a night card.
    property bool plate: false
    property bool roundPlate: false

    implicitWidth: size
    implicitHeight: size

    Rectangle {
        anchors.fill: parent
        visible: root.plate
        radius: root.roundPlate ? width / 2 : width / 6
        color: root.roundPlate ? Theme.ivory : Theme.lightSquare
    }

    Art {
        anchors.fill: parent
        anchors.margins: root.plate ? Math.round(root.width * (root.roundPlate ? 0.12 : 0.04)) : 0
        path: root.team && root.kind ? `pieces/${root.team}-${root.kind}` : ""
        color: Theme.pieceTincture(root.tincture)
    }
}
