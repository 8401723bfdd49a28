import QtQuick
import LayOn

// A line of the match log: a button where it can be rewound to, and otherwise a flat card.
Item {
    id: root

    required property int step
    required property string time
    required property string turn
    required property string label
    required property string account
    required property bool tappable

    signal clicked

    objectName: `log-${step}`
    height: Math.max(Theme.target + 4, words.height + 2 * Theme.gap + 2)

    Card {
        anchors.fill: parent
        visible: !root.tappable
    }

    ButtonFace {
        anchors.fill: parent
        visible: root.tappable
        text: root.label
        Accessible.description: root.account
        onClicked: root.clicked()
    }

    Column {
        x: Theme.margin
        anchors.verticalCenter: words.verticalCenter

        PlainLabel {
            text: root.time
            bold: true
        }

        PlainLabel {
            visible: text !== ""
            text: root.turn
            size: 14
            quiet: true
        }
    }

    Column {
        id: words
        x: 104
        y: Math.round((root.height - 2 - height) / 2)
        width: root.width - x - Theme.margin

        PlainLabel {
            width: parent.width
            text: root.label
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: root.account
            size: 15
            quiet: true
        }
    }
}
