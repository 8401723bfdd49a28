import QtQuick
import LayOn

// One person in a PersonPicker, under a heading if they are the first of their section.
Column {
    id: root

    required property rosterRow row
    // Why they cannot be picked.
    property string refusal
    property alias buttonName: button.objectName

    signal clicked

    Caption {
        x: 4
        height: 36
        visible: text !== ""
        text: root.row.heading
        verticalAlignment: Text.AlignVCenter
    }

    Tappable {
        id: button
        width: root.width
        height: Math.max(62, words.height + (closed ? 3 : 1) * Theme.gap)
        text: root.row.name
        closed: root.refusal !== ""
        Accessible.description: root.refusal || root.row.summary
        onClicked: root.clicked()
        onRefused: root.clicked()

        DashedFrame {
            y: 2
            width: button.closed ? button.width : 0
            height: button.height - 4
        }

        Rectangle {
            anchors.fill: parent
            color: button.pressed && !button.closed ? Theme.tint : "transparent"
        }

        Rectangle {
            width: parent.width
            height: 1
            visible: !button.closed
            color: Theme.hairline
        }

        Column {
            id: words
            x: button.closed ? Theme.margin : 4
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - (button.closed ? 2 * x : 44)
            spacing: -2

            ListName {
                width: parent.width
                name: root.row.name
                quiet: button.closed
            }

            NameDetail {
                width: parent.width
                text: root.row.summary
            }

            PlainLabel {
                width: parent.width
                visible: button.closed && root.refusal !== root.row.summary
                topPadding: 2
                text: root.refusal
                size: 15
                quiet: true
                Accessible.ignored: true
            }
        }

        Icon {
            x: parent.width - width - Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            visible: !button.closed
            name: root.row.done ? "check" : "plus"
            color: Theme.text
        }
    }
}
