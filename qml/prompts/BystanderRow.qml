pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Who struck, or what is asked, and the two answers to it.
Item {
    id: root

    required property AnswerRowFace face

    PieceImage {
        id: piece
        anchors.verticalCenter: parent.verticalCenter
        piece: root.face.piece
        size: root.face.piece.present ? 36 : 0
        plate: Theme.night
    }

    MarkupLabel {
        x: piece.width + 4
        width: answers.x - x - 4
        height: root.height
        text: root.face.markup
        size: 15
        lineHeight: 0.92
    }

    EvenGrid {
        id: answers
        x: root.width - width
        width: Math.round(root.width * (root.face.piece.present ? 0.58 : 0.74))
        height: root.height
        count: root.face.answers.count
        columns: count

        Repeater {
            model: root.face.answers

            SmallAnswer {
                width: answers.cellWidth
                height: answers.cellHeight
            }
        }
    }
}
