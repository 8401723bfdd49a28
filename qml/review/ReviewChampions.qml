pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Those who won the most combats. A tap on a name opens that person's career.
Card {
    id: root

    required property MatchDigest digest

    objectName: "champions"
    implicitHeight: rows.count > 0 ? 38 + rows.count * Theme.target : 0

    PlainLabel {
        x: Theme.padding
        y: 8
        text: rows.count > 0 ? qsTr("Champions") : qsTr("Nobody has won a combat.")
        bold: true
    }

    PlainLabel {
        x: root.width - width - Theme.padding
        y: 10
        visible: rows.count > 0
        text: qsTr("won–lost")
        size: 15
        quiet: true
    }

    Repeater {
        id: rows
        model: root.digest.champions

        Tappable {
            id: line

            required property int index
            required property champion row

            objectName: `champion-${index}`
            y: 38 + index * height
            width: root.width
            text: row.name
            enabled: row.personId !== ""
            onClicked: Screens.open(Screens.Career, {personId: row.personId})

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.hairline
            }

            PieceImage {
                x: 14
                y: 8
                piece: line.row.piece
                size: 40
                plate: Theme.night
            }

            NameLabel {
                x: 64
                width: parent.width - x - 76
                height: parent.height
                name: line.row.name
                size: 20
            }

            PlainLabel {
                x: parent.width - width - Theme.padding
                anchors.verticalCenter: parent.verticalCenter
                text: line.row.score
                size: 20
                bold: true
            }
        }
    }
}
