pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A square's name, some pieces, a sentence and a note, any of which may be missing.
Item {
    id: root

    required property LineFace face
    // It is as high as its words, which otherwise shrink to the height that it is given.
    property bool grows: false

    readonly property int pieceCount: Math.min(face.pieces.length, 4)
    readonly property int pieceSize: grows ? 30 : Math.min(height > 100 ? 56 : 40, Math.max(0, height - 4))
    property pieceLook none

    implicitHeight: grows ? Math.max(34, words.implicitHeight + 6) : 0

    PlainLabel {
        id: lead
        x: root.grows ? Theme.gap : 14
        anchors.verticalCenter: parent.verticalCenter
        width: text ? 30 : 0
        text: root.face.lead
        bold: true
    }

    Item {
        id: pieces

        readonly property real stride: root.pieceSize * (root.pieceCount > 2 ? 0.55 : 0.8)

        x: lead.x + lead.width
        anchors.verticalCenter: parent.verticalCenter
        width: root.pieceCount > 0 ? root.pieceSize + (root.pieceCount - 1) * stride : lead.text ? root.pieceSize : 0
        height: root.pieceSize

        Rectangle {
            anchors.centerIn: parent
            width: 12
            height: 12
            visible: root.pieceCount === 0 && lead.text !== ""
            radius: 6
            color: "transparent"
            border.color: Theme.quietText
            border.width: 2
        }

        Repeater {
            model: root.pieceCount

            PieceImage {
                required property int index

                x: index * pieces.stride
                piece: root.face.pieces[index] ?? root.none
                size: root.pieceSize
                plate: Theme.night
            }
        }
    }

    MarkupLabel {
        id: words
        x: pieces.x + pieces.width + (pieces.width > 0 ? Theme.gap : 0)
        anchors.verticalCenter: parent.verticalCenter
        width: note.x - x - (note.text ? Theme.gap : 0)
        height: grows ? implicitHeight : root.height - 2
        grows: root.grows
        text: root.face.markup
        size: root.grows ? 16 : root.height > 100 ? 22 : 18
        lineHeight: 0.95
    }

    PlainLabel {
        id: note
        x: root.width - width - 12
        anchors.verticalCenter: parent.verticalCenter
        text: root.face.note
        size: 15
        quiet: true
    }
}
