pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Rule 9.4: who may be proclaimed.
Card {
    id: root

    required property FaceList candidates

    implicitHeight: 30 + 44 * grid.lines + Theme.margin
    tinted: true

    Caption {
        x: Theme.padding
        y: Theme.gap
        text: qsTr("May be proclaimed")
    }

    Grid {
        id: grid

        readonly property int lines: Math.max(3, Math.ceil(root.candidates.count / columns))

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 30
        columns: root.candidates.count > 6 && root.width > 600 ? 3 : 2

        Repeater {
            model: root.candidates

            Row {
                id: candidate

                required property HeraldPersonFace face

                height: grid.height / grid.lines
                spacing: 4

                PieceImage {
                    anchors.verticalCenter: parent.verticalCenter
                    piece: candidate.face.piece
                    size: 32
                    plate: Theme.night
                }

                NameLabel {
                    width: grid.width / grid.columns - 42
                    height: candidate.height
                    name: `${candidate.face.square} · ${candidate.face.name}`
                          + (candidate.face.pronunciation ? ` [${candidate.face.pronunciation}]` : "")
                    leastSize: 14
                }
            }
        }
    }
}
