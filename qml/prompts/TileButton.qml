import QtQuick
import LayOn

// An answer that is a piece: a prisoner, a kind, or the fighter who gives up. A hold's reason has an icon.
AnswerButton {
    id: root

    readonly property bool isSmall: height < 72 || width < 240
    readonly property bool hasLongNote: face.note.length > 22 && width <= 400 && height >= 78

    PieceImage {
        id: piece
        x: root.isSmall ? 4 : 12
        anchors.verticalCenter: parent.verticalCenter
        piece: root.face.piece
        size: root.isSmall ? 36 : Math.min(root.width < 300 ? 56 : 84, root.height - 20)
        plate: Theme.night
        opacity: root.closed ? 0.5 : 1
    }

    Icon {
        anchors.centerIn: piece
        name: root.face.piece.present ? "" : root.face.icon
        size: 28
        color: root.ink
    }

    NameBlock {
        id: fighter
        x: piece.x + piece.width + (root.isSmall ? 2 : 12)
        y: (parent.height - height - note.height) / 2
        width: parent.width - x - (root.isSmall ? 4 : 12)
        height: Math.min(root.face.label.length > (root.isSmall ? 14 : 22) ? 56 : 38, parent.height - note.height - 2)
        name: root.face.label
        serif: root.face.piece.present
        size: root.isSmall ? 22 : 28
        color: root.ink
    }

    NameBlock {
        id: note
        x: fighter.x
        y: fighter.y + fighter.height
        width: fighter.width
        height: !text ? 0 : root.hasLongNote ? 40 : 22
        text: root.face.note
        serif: false
        bold: false
        quiet: true
        size: root.height > 100 ? 17 : 15
        leastSize: 14
        verticalAlignment: Text.AlignTop
    }
}
