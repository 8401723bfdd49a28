import QtQuick
import LayOn

// A fighter on the team's colour, with a pip for each win needed.
AnswerButton {
    id: root

    readonly property bool wide: width > 1.5 * height
    readonly property real wordsX: wide ? 124 : 14

    primary: true
    fill: face.piece.livery.field
    ink: closed ? Theme.quietText : Theme.textOn(face.piece.livery)
    Accessible.name: qsTr("%1 won the round").arg(face.label)

    PieceImage {
        x: 14
        y: root.wide ? (parent.height - height) / 2 : 12
        piece: root.face.piece
        size: root.wide ? 96 : 76
        plate: true
        roundPlate: true
    }

    Pips {
        id: pips
        x: root.wide ? root.wordsX : parent.width - width - 14
        y: root.wide ? 96 : 18
        count: root.face.winsNeeded
        filled: root.face.wins
        size: 30
        color: root.ink
    }

    PlainLabel {
        x: root.wide ? pips.x + pips.width + 10 : parent.width - width - 14
        y: root.wide ? pips.y + (pips.height - height) / 2 : 54
        text: root.face.note
        size: 16
        bold: true
        color: root.ink
    }

    PlainLabel {
        id: caption
        x: root.wordsX
        y: root.wide ? 12 : 95
        text: root.face.caption
        size: 15
        bold: true
        font.letterSpacing: Theme.tracking * size
        color: root.ink
    }

    NameBlock {
        x: root.wordsX
        y: caption.y + 20
        width: parent.width - x - 8
        height: root.wide ? 62 : 70
        name: root.face.label
        size: 28
        color: root.ink
    }
}
