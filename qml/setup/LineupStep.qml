pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Tap a place, then a person.
Item {
    id: root

    required property SetupController setup
    readonly property LineupForm form: setup.lineup
    readonly property TeamForm side: form.team === "white" ? setup.white : setup.black
    readonly property real boardWidth: Viewport.portrait ? width : width - 380 - Theme.margin

    component Office: PickButton {
        required property string place
        required property LineupForm form

        objectName: `place-${place}`
        placeholder: qsTr("Unnamed")
        selected: form.marked.home === place
        onClicked: form.mark(place)
    }

    Row {
        id: tabs
        spacing: Theme.gap

        Repeater {
            model: [root.setup.white, root.setup.black]

            TeamTab {
                required property TeamForm modelData

                width: (root.boardWidth - Theme.gap) / 2
                form: modelData
                selected: root.side === modelData
                onClicked: root.form.showTeam(modelData.team)
            }
        }
    }

    Row {
        id: offices

        readonly property real third: (root.boardWidth - 2 * Theme.gap) / 3

        y: tabs.height + Theme.gap
        spacing: Theme.gap

        Office {
            width: offices.third
            form: root.form
            place: "leader"
            caption: qsTr("Leader")
            value: root.side.leader
        }

        Office {
            width: offices.third
            form: root.form
            place: "herald"
            caption: qsTr("Herald")
            value: root.side.herald
        }

        Office {
            width: offices.third
            form: root.form
            place: "bard"
            caption: qsTr("Bard")
            value: root.side.bard
        }
    }

    Rectangle {
        id: board
        y: offices.y + offices.height + Theme.gap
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
                        side: root.side
                        selected: root.form.marked.home === place.home
                        onClicked: root.form.mark(place.home)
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
                size: kind ? 48 : 0
                team: root.side.team
                tincture: root.side.tincture
                kind: root.form.marked.kind
                plate: Theme.night
            }

            PlainLabel {
                objectName: "lineupQuestion"
                x: piece.x + piece.width + Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                text: (piece.kind ? qsTr("Who plays %1?") : qsTr("Who is the %1?")).arg(root.form.marked.label)
                size: 22
                bold: true
            }
        }

        PersonPicker {
            anchors.fill: parent
            anchors.margins: Theme.gap
            anchors.topMargin: question.height + Theme.gap
            eventId: root.setup.match.eventId
            team: root.side.name
            placed: root.form.placed
            onPicked: name => root.form.assign(name)
        }
    }
}
