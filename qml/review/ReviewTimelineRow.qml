pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One entry of the timeline. The chosen one is gold, and opens to show the rules behind it.
Item {
    id: root

    required property timelineEntry row
    property bool showsTurns: false
    property bool current: false
    property list<string> rules

    readonly property color ink: current ? Theme.ink : Theme.text
    readonly property color quietInk: current ? Theme.ink : Theme.quietText

    signal clicked
    signal ruleWanted(number: string)

    height: entry.y + entry.height + (rules.length > 0 ? links.height + Theme.gap : 0)

    Caption {
        id: heading
        x: Theme.margin
        y: Theme.gap
        visible: root.showsTurns && root.row.beginsTurn
        text: root.row.turn > 0 ? qsTr("Turn %1").arg(root.row.turn) : qsTr("Before play")
    }

    Rectangle {
        y: root.height - 1
        width: root.width
        height: 1
        color: Theme.hairline
    }

    Rectangle {
        y: entry.y
        width: root.width
        height: root.height - y
        visible: root.current
        radius: Theme.radius
        color: Theme.gold
        border.color: Theme.ink
        border.width: 3
    }

    Tappable {
        id: entry
        objectName: `entry-${root.row.step}`
        y: heading.visible ? 32 : 0
        width: root.width
        height: Math.max(68, words.height + 2 * Theme.gap)
        text: root.row.title
        selected: root.current
        onClicked: root.clicked()

        Rectangle {
            y: 14
            width: 6
            height: parent.height - 28
            visible: root.row.piece.present && !root.current
            radius: 3
            color: root.row.piece.livery.field
        }

        Column {
            x: 14
            anchors.verticalCenter: parent.verticalCenter

            Row {
                spacing: Theme.gap

                PlainLabel {
                    text: root.row.turn > 0 ? root.row.turn : "–"
                    bold: true
                    color: root.ink
                }

                Rectangle {
                    y: 6
                    width: 11
                    height: 11
                    visible: root.row.turningPoint
                    rotation: 45
                    color: Theme.gold
                    border.color: Theme.ink
                    border.width: 1.5
                }
            }

            PlainLabel {
                text: root.row.time
                size: 14
                color: root.quietInk
            }
        }

        PieceImage {
            x: 72
            anchors.verticalCenter: parent.verticalCenter
            piece: root.row.piece
            size: 40
            plate: Theme.night
        }

        Column {
            id: words
            x: 118
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x - Theme.gap
            spacing: 2

            PlainLabel {
                width: parent.width
                text: root.row.title
                size: 17
                bold: true
                font.strikeout: root.row.undone
                color: root.ink
            }

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: root.row.undone ? qsTr("Undone: %1").arg(root.row.detail) : root.row.detail
                size: 14
                color: root.quietInk
            }

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: root.row.remark
                size: 14
                bold: true
                color: root.ink
            }
            Row {
                visible: root.row.starred || root.row.drawn
                spacing: 4

                Icon {
                    name: root.row.starred ? "star" : "document"
                    size: 18
                    color: root.ink
                }
                PlainLabel {
                    text: !root.row.drawn ? qsTr("Starred") : root.row.starred ? qsTr("Starred · diagram") : qsTr("Diagram")
                    size: 14
                    bold: true
                    color: root.ink
                }
            }
            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: root.row.notes
                size: 17
                serif: true
                color: root.ink
            }
        }
    }

    Grid {
        id: links
        x: 10
        y: entry.y + entry.height
        columns: 4
        spacing: 4

        Repeater {
            model: root.rules.length

            RuleButton {
                required property int index

                objectName: `rule-${rule}`
                width: (root.width - 32) / 4
                rule: root.rules[index] ?? ""
                iconName: width < 88 ? "" : "book"
                onClicked: root.ruleWanted(rule)
            }
        }
    }
}
