pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// All that can be recorded of one bystander during a fight.
Card {
    id: root

    required property QuestionFace question
    required property bool wide

    readonly property CardFace face: question.bystander
    readonly property int inset: 10
    readonly property int rowHeight: wide ? 74 : Theme.target

    objectName: "bystander"
    implicitHeight: rows.y + rows.height + (answers.count > 0 ? Theme.gap + Theme.target : 0) + inset
    tinted: true

    PieceImage {
        id: piece
        x: root.inset
        anchors.verticalCenter: close.verticalCenter
        piece: root.face.piece
        plate: Theme.night
    }

    NameLine {
        id: caption
        x: piece.x + piece.width + Theme.gap
        y: close.y + (close.height - 52) / 2
        width: (root.wide ? answers.x : close.x) - x - 4
        height: 22
        text: root.face.caption
        serif: false
        size: 15
        leastSize: 14
    }

    NameLine {
        x: caption.x
        y: caption.y + caption.height
        width: caption.width
        height: 30
        name: root.face.name
        size: 24
    }

    BigButton {
        id: close
        objectName: "close card"
        x: root.width - width - root.inset
        y: 8
        height: root.rowHeight
        text: root.question.primary.label
        iconName: "close"
        iconOnly: true
        onClicked: root.question.primary.choose()
    }

    EvenGrid {
        id: rows
        x: root.inset
        y: close.y + close.height + Theme.gap
        width: root.width - 2 * x
        height: root.wide ? root.rowHeight : count * (Theme.target + Theme.gap) - Theme.gap
        count: root.question.bystanderRows.count
        columns: root.wide ? count : 1

        Repeater {
            model: root.question.bystanderRows

            BystanderRow {
                width: rows.cellWidth
                height: rows.cellHeight
            }
        }
    }

    EvenGrid {
        id: answers
        x: root.wide ? close.x - width - Theme.gap : root.inset
        y: root.wide ? close.y : rows.y + rows.height + Theme.gap
        width: root.wide ? Math.min(400, count * 190) : rows.width
        height: root.wide ? root.rowHeight : root.height - y - root.inset
        count: root.question.bystanderAnswers.count
        columns: count

        Repeater {
            model: root.question.bystanderAnswers

            SmallAnswer {
                width: answers.cellWidth
                height: answers.cellHeight
                detail: answers.count > 2 ? "" : face.note
            }
        }
    }
}
