import QtQuick
import LayOn

// A line of the match log: a button where it can be rewound to, and otherwise a flat card.
Item {
    id: root

    required property logRow row
    required property bool tappable

    signal clicked

    objectName: `log-${row.step}`
    height: Math.max(Theme.target + 4, words.height + 2 * Theme.gap + 2)

    Card {
        anchors.fill: parent
        visible: !root.tappable
    }

    RaisedButton {
        anchors.fill: parent
        visible: root.tappable
        text: root.row.label
        Accessible.description: root.row.account
        onClicked: root.clicked()
    }

    Column {
        x: Theme.margin
        anchors.verticalCenter: words.verticalCenter

        PlainLabel {
            text: root.row.time
            bold: true
        }

        PlainLabel {
            visible: text !== ""
            text: root.row.turn
            size: 14
            quiet: true
        }
    }

    Column {
        id: words
        x: Viewport.compact ? 84 : 104
        y: Math.round((root.height - 2 - height) / 2)
        width: root.width - x - Theme.margin

        PlainLabel {
            width: parent.width
            text: root.row.label
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: root.row.account
            size: 15
            quiet: true
        }
    }
}
