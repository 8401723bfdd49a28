import QtQuick
import LayOn

// A piece on its home, over its fighter's name.
Tappable {
    id: root

    required property lineupPlace place
    readonly property bool named: place.fighter !== ""
    readonly property string standing: place.absent ? qsTr("Absent") : selected ? qsTr("Pick a name") : qsTr("Unnamed")

    objectName: `place-${place.key}`
    text: qsTr("%1: %2").arg(place.label).arg(named ? place.fighter : standing)

    Rectangle {
        id: square
        width: parent.width
        height: Math.round(parent.height * 0.54)
        color: root.selected ? Theme.gold : root.place.onDark ? Theme.darkSquare : Theme.lightSquare

        PieceImage {
            anchors.horizontalCenter: parent.horizontalCenter
            y: (square.height - height) / 2 + 6
            size: Math.round(square.height * (root.named || root.selected ? 0.8 : 0.62))
            opacity: root.place.absent ? 0.2 : root.named || root.selected ? 1 : 0.6
            piece: root.place.piece
        }

        Icon {
            anchors.centerIn: parent
            name: root.place.absent ? "close" : ""
            size: 44
            color: Theme.ink
        }

        PlainLabel {
            x: 7
            y: 4
            text: root.place.key
            size: 15
            bold: true
            color: Theme.ink
        }
    }

    Rectangle {
        y: square.height
        width: parent.width
        height: parent.height - y
        color: root.selected ? Theme.tint : Theme.card

        Rectangle {
            width: 1
            height: parent.height
            color: Theme.hairline
        }

        NameLabel {
            anchors.fill: parent
            anchors.margins: 4
            name: root.named ? root.place.fighter : root.standing
            size: root.named ? 18 : 15
            leastSize: 14
            serif: root.named
            quiet: !root.named && !root.selected
            maximumLineCount: 3
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: root.selected
        color: "transparent"
        border.color: Theme.ink
        border.width: 4
    }
}
