pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Any question on a phone. The winners stay at its top and the other buttons at its foot, and the rest scrolls between.
// Its implicit height is what it needs for all its answers to be in sight.
Item {
    id: root

    required property QuestionFace question

    readonly property bool isFight: question.winners.count > 0
    readonly property bool hasBystander: question.shape === QuestionFace.Bystander
    readonly property bool hasPrimary: question.hasPrimary && !hasBystander
    readonly property int smallCount: hasBystander ? 0 : question.smallAnswers.count
    readonly property int smallRows: Math.ceil(smallCount / 3)
    // One or two small answers share the primary one's row, so that a plain capture leaves the board its size.
    readonly property bool sharesRow: hasPrimary && smallCount > 0 && smallCount <= 2
    readonly property bool smallsScroll: isFight || Viewport.low && hasPrimary && smallRows > 1
    readonly property int smallsHeight: smallRows * (Theme.target + Theme.gap)
    readonly property int headRoom: isFight ? winners.height + Theme.gap : 0
    readonly property int footRoom: (hasPrimary ? primary.height + Theme.gap : 0) + (smallsScroll || sharesRow ? 0 : smallsHeight)

    implicitHeight: headRoom + Math.max(Theme.target, answers.y + answers.height) + footRoom

    EvenGrid {
        id: winners
        width: root.width
        height: 78
        count: 2
        columns: 2

        Repeater {
            model: root.question.winners

            PhoneWinner {
                width: winners.cellWidth
                height: winners.cellHeight
            }
        }
    }

    ScrollColumn {
        objectName: "more"
        y: root.headRoom
        width: root.width
        height: root.height - y - root.footRoom
        spacing: 4

        Item {
            id: smallsPlace
            width: parent.width
            height: root.smallsScroll ? Math.max(0, root.smallsHeight - Theme.gap) : 0
        }

        Column {
            id: answers
            width: parent.width
            spacing: 4

            Lazy {
                width: parent.width
                active: root.hasBystander
                component: BystanderCard {
                    question: root.question
                    wide: false
                }
            }

            Repeater {
                model: root.question.reminders

                Item {
                    id: holder

                    required property ReminderFace face

                    objectName: "reminder"
                    width: answers.width
                    height: reminder.height

                    PhoneReminder {
                        id: reminder
                        width: holder.width
                        reminder: holder.face
                    }
                }
            }

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: root.question.ask
                bold: true
            }

            Repeater {
                model: root.question.choices

                PhoneChoice {
                    width: answers.width
                }
            }

            Grid {
                id: tiles
                columns: root.question.tiles.count > 2 ? 2 : 1
                spacing: 4

                Repeater {
                    model: root.question.tiles

                    PhoneChoice {
                        width: (answers.width + tiles.spacing) / tiles.columns - tiles.spacing
                    }
                }
            }

            Repeater {
                model: root.question.switches

                SwitchRow {
                    width: answers.width
                    height: 36 + Theme.target
                }
            }

            Lazy {
                width: parent.width
                height: active ? 190 : 0
                active: root.question.shape === QuestionFace.Result
                component: ResultBanner {
                    question: root.question
                }
            }
        }

        Repeater {
            model: root.question.cards

            PhoneCard {
                width: answers.width
            }
        }

        MarkupLabel {
            width: parent.width
            visible: text !== ""
            text: root.question.aside
            size: 16
        }

        Card {
            objectName: "stakes"
            width: parent.width
            height: lines.height

            PhoneLines {
                id: lines
                width: parent.width
                lines: root.question.lines
            }
        }
    }

    EvenGrid {
        id: smalls
        parent: root.smallsScroll ? smallsPlace : root
        x: root.sharesRow && Theme.leftHand ? root.width - width : 0
        y: root.smallsScroll ? 0 : root.height - root.footRoom + Theme.gap
        width: root.sharesRow ? Math.round(root.width * (root.smallCount === 1 ? 0.36 : 0.54)) : parent.width
        height: root.sharesRow ? primary.height : Math.max(0, root.smallsHeight - Theme.gap)
        visible: root.smallCount > 0
        count: root.smallCount
        columns: Math.max(1, Math.ceil(count / Math.max(1, root.smallRows)))

        Repeater {
            model: root.question.smallAnswers

            SmallAnswer {
                width: smalls.cellWidth
                height: smalls.cellHeight
            }
        }
    }

    Lazy {
        id: primary

        readonly property int taken: root.sharesRow ? smalls.width + Theme.gap : 0

        x: Theme.leftHand ? 0 : taken
        y: root.height - height
        width: root.width - taken
        height: 68
        active: root.hasPrimary
        component: PrimaryAnswer {
            face: root.question.primary
        }
    }
}
