pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Tap a place, then a person.
Item {
    id: root

    required property SetupController setup
    readonly property LineupForm form: setup.lineup
    readonly property real boardWidth: Viewport.portrait ? width : width - 380 - Theme.margin

    LineupHead {
        id: head
        width: root.boardWidth
        setup: root.setup
    }

    Rectangle {
        id: board
        y: head.height + Theme.gap
        width: root.boardWidth
        height: Viewport.portrait ? 372 : root.height - y
        radius: Theme.radius
        color: Theme.head

        Caption {
            x: Theme.padding
            y: 10
            text: qsTr("Line-up")
            color: Theme.gold
        }

        PlainLabel {
            x: parent.width - width - Theme.padding
            y: 9
            text: qsTr("Tap a name to fill the marked place. The mark then moves on.")
            size: 15
            color: Theme.ivory
        }

        ScrollColumn {
            id: ranks
            objectName: "places"
            anchors.fill: parent
            anchors.margins: Theme.gap
            anchors.topMargin: 36

            Grid {
                columns: 8
                rowSpacing: 4

                Repeater {
                    model: root.form.places

                    LineupCell {
                        required property lineupPlace modelData

                        width: Math.floor(ranks.width / 8)
                        height: Math.floor(ranks.height / 2) - 2
                        place: modelData
                        selected: root.form.marked.key === place.key
                        onClicked: root.form.mark(place.key)
                    }
                }
            }
        }
    }

    Card {
        x: Viewport.portrait ? 0 : root.boardWidth + Theme.margin
        y: Viewport.portrait ? board.y + board.height + Theme.gap : 0
        width: root.width - x
        height: root.height - y

        Rectangle {
            id: question
            width: parent.width
            height: 60
            radius: Theme.radius
            color: Theme.tint

            PieceImage {
                id: piece
                x: Theme.margin
                anchors.verticalCenter: parent.verticalCenter
                size: root.form.marked.piece.present ? 48 : 0
                piece: root.form.marked.piece
                plate: Theme.night
            }

            PlainLabel {
                objectName: "lineupQuestion"
                x: piece.x + piece.width + Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                text: picker.question
                size: 22
                bold: true
            }
        }

        LineupPicker {
            id: picker
            anchors.fill: parent
            anchors.margins: Theme.gap
            anchors.topMargin: question.height + Theme.gap
            setup: root.setup
        }
    }
}
