import QtQuick
import LayOn

// A fighter on the team's colour, with a pip for each win needed, in a phone's height.
AnswerButton {
    id: root

    primary: true
    fill: face.piece.livery.field
    ink: closed ? Theme.quietText : Theme.textOn(face.piece.livery)
    Accessible.name: qsTr("%1 won the round").arg(face.label)

    PieceImage {
        id: piece
        x: 6
        y: 3
        piece: root.face.piece
        size: 44
        plate: true
        roundPlate: true
    }

    Pips {
        anchors.horizontalCenter: piece.horizontalCenter
        y: 50
        count: root.face.winsNeeded
        filled: root.face.wins
        size: 15
        color: root.ink
    }

    NameLine {
        id: caption
        x: 56
        y: 2
        width: parent.width - x - 4
        height: 20
        text: root.face.caption
        serif: false
        size: 15
        color: root.ink
    }

    NameBlock {
        x: caption.x
        y: 22
        width: caption.width
        height: parent.height - y
        name: root.face.label
        size: 24
        leastSize: 16
        color: root.ink
    }
}
