import QtQuick
import LayOn

// A weighty answer or a piece to choose, with what it would do, as high as its words.
AnswerButton {
    id: root

    implicitHeight: lines.y + lines.height + foot + 2

    PieceImage {
        x: 4
        y: 4
        piece: root.face.piece
        size: 42
        plate: Theme.night
        opacity: root.closed ? 0.5 : 1
    }

    Icon {
        x: 11
        y: 11
        visible: !root.face.piece.present && root.face.letter === ""
        name: root.face.icon
        size: 28
        color: root.ink
    }

    PlainLabel {
        x: 14
        y: 6
        text: root.face.letter
        size: 30
        heavy: true
        color: root.ink
    }

    Column {
        id: words
        x: 50
        y: Math.max(2, Math.round((50 - height) / 2))
        width: parent.width - x - 4

        NameLabel {
            width: parent.width
            name: root.face.label
            serif: root.face.piece.present
            leastSize: 16
            color: root.ink
        }

        NameDetail {
            width: parent.width
            text: root.face.note
            maximumLineCount: 3
        }
    }

    PhoneLines {
        id: lines
        y: Math.max(50, words.y + words.height + 2)
        width: parent.width
        lines: root.face.lines
    }
}
