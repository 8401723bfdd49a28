pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Every question but a fight. From the top: cards, reminders, the choices, then the buttons at the foot.
Item {
    id: root

    required property QuestionFace question

    readonly property bool wide: width > height
    readonly property int cardCount: question.cards.count
    readonly property bool hasBody: question.shape !== QuestionFace.Cards
    readonly property int reminderCount: question.reminders.count
    readonly property int remindersHeight: reminderCount === 0 ? 0 : wide ? 72 : reminderCount === 1 ? 84 : 112
    // What the foot and the reminders leave.
    readonly property int room: height - spaced(foot.height) - spaced(remindersHeight)
    readonly property int cardsHeight: {
        if (cardCount === 0)
            return 0;
        if (hasBody && question.cardLines > 0)
            return wide ? 128 : 92 + 52 * question.cardLines;
        if (hasBody)
            return wide || question.tiles.count > 8 ? 72 : 112;
        if (cardCount > 1 || question.lines.count === 0 || wide && question.cardLines > 0)
            return room;
        return Math.min(room, (wide ? 104 : 136) + 52 * question.cardLines);
    }

    function spaced(height: int): int {
        return height > 0 ? height + Theme.gap : 0;
    }

    EvenGrid {
        id: cards
        width: root.width
        height: root.cardsHeight
        count: root.cardCount
        columns: root.wide ? count : 1

        Repeater {
            model: root.question.cards

            FighterCard {
                width: cards.cellWidth
                height: cards.cellHeight
            }
        }
    }

    Reminders {
        id: reminders
        y: root.spaced(root.cardsHeight)
        width: root.width
        height: root.remindersHeight
        reminders: root.question.reminders
    }

    PlainLabel {
        id: ask
        x: 4
        y: reminders.y + root.spaced(reminders.height)
        width: root.width - 8
        height: text ? (root.wide ? 24 : 36) : 0
        text: root.question.ask
        size: 21
        bold: true
        verticalAlignment: Text.AlignVCenter
    }

    Item {
        id: body
        y: ask.y + root.spaced(ask.height)
        width: root.width
        height: Math.max(0, root.height - root.spaced(foot.height) - y)

        Card {
            width: body.width
            height: log.height
            visible: root.question.lines.count > 0 && log.fitting > 0

            LineList {
                id: log

                readonly property int fitting: Math.min(root.question.lines.count, Math.floor(body.height / 36))

                width: body.width
                height: Math.min(body.height, fitting * 56)
                lines: root.question.lines
                count: fitting
                ruled: true
            }
        }

        EvenGrid {
            id: choices
            anchors.fill: parent
            count: root.question.choices.count
            columns: root.wide ? count : 1

            Repeater {
                model: root.question.choices

                ChoiceButton {
                    width: choices.cellWidth
                    height: choices.cellHeight
                }
            }
        }

        EvenGrid {
            id: tiles
            anchors.fill: parent
            count: root.question.tiles.count
            columns: root.wide ? (count <= 2 ? count : count === 3 ? 3 : count <= 4 ? 2 : count <= 9 ? 3 : 4)
                               : (count <= 5 ? 1 : 2)

            Repeater {
                model: root.question.tiles

                TileButton {
                    width: tiles.cellWidth
                    height: Math.min(tiles.cellHeight, 160)
                }
            }
        }

        EvenGrid {
            id: switches
            anchors.fill: parent
            count: root.question.switches.count
            columns: root.wide ? count : 1

            Repeater {
                model: root.question.switches

                SwitchRow {
                    width: switches.cellWidth
                    height: switches.cellHeight
                }
            }
        }

        Lazy {
            anchors.fill: parent
            active: root.question.shape === QuestionFace.Result
            component: ResultBanner {
                question: root.question
            }
        }
    }

    AnswerFoot {
        id: foot
        y: root.height - height
        width: root.width
        question: root.question
        wide: root.wide
        tight: root.reminderCount > 0 || root.hasBody || root.wide && root.question.cardLines > 2
    }
}
