pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The winner's banner, the reason, and three figures.
Item {
    id: root

    required property QuestionFace question

    readonly property CardFace face: question.result
    readonly property livery worn: face.piece.livery

    Card {
        id: banner
        objectName: "result"
        width: root.width
        height: figures.y - Theme.gap
        color: root.worn.field
        border.width: 0

        Lozenges {
            anchors.fill: parent
        }

        TeamShield {
            id: shield
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            worn: root.worn
            size: !worn.present ? 0 : Viewport.compact ? 64 : 104
            plate: false
        }

        NameBlock {
            id: winner
            x: shield.x + shield.width + Theme.gap
            y: 4
            width: banner.width - x - Theme.margin
            height: banner.height * 0.55
            name: root.face.name
            size: 44
            color: Theme.textOn(root.worn)
            verticalAlignment: Text.AlignBottom
        }

        MarkupLabel {
            x: winner.x
            y: winner.y + winner.height
            width: winner.width
            height: banner.height - y - 4
            text: root.face.markup
            size: 20
            color: winner.color
            verticalAlignment: Text.AlignTop
        }
    }

    EvenGrid {
        id: figures
        y: root.height - height
        width: root.width
        height: root.height > 240 ? 96 : 68
        count: root.question.figures.length
        columns: count

        Repeater {
            model: root.question.figures

            Card {
                id: figure

                required property resultFigure modelData

                width: figures.cellWidth
                height: figures.cellHeight

                Column {
                    anchors.centerIn: parent

                    PlainLabel {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: figure.modelData.value
                        size: 28
                        heavy: true
                    }

                    PlainLabel {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: figure.modelData.label
                        size: 15
                        quiet: true
                    }
                }
            }
        }
    }
}
