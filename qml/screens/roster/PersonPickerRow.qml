import QtQuick
import LayOn

// One person in a PersonPicker, under a heading if they are the first of their section.
Column {
    id: root

    required property string name
    required property string summary
    required property string heading
    required property bool isPlaced
    property alias buttonName: button.objectName

    signal clicked

    Caption {
        x: 4
        height: 36
        visible: text !== ""
        text: root.heading
        verticalAlignment: Text.AlignVCenter
    }

    Tappable {
        id: button
        width: root.width
        height: Math.max(62, words.height + Theme.gap)
        text: root.name
        Accessible.description: root.summary
        onClicked: root.clicked()

        Rectangle {
            anchors.fill: parent
            color: button.pressed ? Theme.tint : "transparent"
        }

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.hairline
        }

        Column {
            id: words
            x: 4
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - 44
            spacing: -2

            RosterName {
                width: parent.width
                text: root.name
            }

            RosterDetail {
                width: parent.width
                text: root.summary
            }
        }

        Icon {
            x: parent.width - width - Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            name: root.isPlaced ? "check" : "plus"
            color: Theme.text
        }
    }
}
