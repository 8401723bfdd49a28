import QtQuick
import LayOn

// A piece, who plays it, and what the question says of it, as high as its words.
Card {
    id: root

    required property CardFace face

    implicitHeight: lines.y + lines.height

    PieceImage {
        x: 6
        y: 6
        piece: root.face.piece
        size: 44
        plate: Theme.night
    }

    Column {
        id: words
        x: 56
        y: 4
        width: root.width - x - Theme.gap

        NameDetail {
            width: parent.width
            text: root.face.winsNeeded > 0 ? qsTr("%1 · needs %2").arg(root.face.capitals).arg(root.face.winsNeeded) : root.face.capitals
            bold: true
            maximumLineCount: 2
            Accessible.ignored: false
        }

        NameLabel {
            width: parent.width
            name: root.face.name
        }

        MarkupLabel {
            width: parent.width
            visible: text !== ""
            text: root.face.markup
            size: 16
        }
    }

    PhoneLines {
        id: lines
        y: Math.max(56, words.y + words.height + 4)
        width: root.width
        lines: root.face.lines
    }
}
