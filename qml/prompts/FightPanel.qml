pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The winner buttons, over the stakes or a bystander's card.
Item {
    id: root

    required property QuestionFace question

    readonly property bool wide: width > height
    readonly property bool hasCard: question.shape === QuestionFace.Bystander
    readonly property int reminderCount: question.reminders.count

    EvenGrid {
        id: winners
        width: root.width
        height: root.wide ? 144 : 196
        count: 2
        columns: 2

        Repeater {
            model: root.question.winners

            WinnerButton {
                width: winners.cellWidth
                height: winners.cellHeight
            }
        }
    }

    EvenGrid {
        id: smalls
        y: winners.height + Theme.gap
        width: root.width
        height: Theme.target
        visible: !(root.wide && root.hasCard)
        count: root.question.smallAnswers.count
        columns: Math.max(1, count)

        Repeater {
            model: root.question.smallAnswers

            SmallAnswer {
                width: smalls.cellWidth
            }
        }
    }

    Item {
        id: rest
        y: smalls.y + (smalls.visible ? smalls.height + Theme.gap : 0)
        width: root.width
        height: root.height - y

        Reminders {
            id: reminders
            width: rest.width
            height: root.reminderCount === 0 ? 0 : root.wide ? rest.height : 112
            reminders: root.question.reminders
        }

        Card {
            objectName: "stakes"
            y: reminders.height > 0 ? reminders.height + Theme.gap : 0
            width: rest.width
            height: rest.height - y
            visible: !root.hasCard && height > 0

            LineList {
                anchors.fill: parent
                lines: root.question.lines
                ruled: true
            }
        }

        Lazy {
            anchors.fill: parent
            active: root.hasCard
            component: BystanderCard {
                question: root.question
                wide: root.wide
            }
        }
    }
}
