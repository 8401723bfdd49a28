pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A small question over its answers, of which one is set.
Item {
    id: root

    required property AnswerRowFace face

    MarkupLabel {
        id: label
        x: 4
        width: root.width - 8
        height: 36
        text: root.face.markup
        size: 21
    }

    EvenGrid {
        id: sides
        y: label.height
        width: root.width
        height: Math.min(96, root.height - y)
        count: root.face.answers.count
        columns: count

        Repeater {
            model: root.face.answers

            AnswerButton {
                id: side
                width: sides.cellWidth
                height: sides.cellHeight
                selected: face.chosen
                Accessible.checkable: true

                Icon {
                    x: 10
                    anchors.verticalCenter: parent.verticalCenter
                    name: side.face.icon
                    color: side.ink
                }

                NameBlock {
                    x: 36
                    width: parent.width - 48
                    height: parent.height
                    name: side.face.label
                    serif: false
                    color: side.ink
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
