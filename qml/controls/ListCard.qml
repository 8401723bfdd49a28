import QtQuick
import LayOn

// A person, team, match or event in a list: its name, a line of detail, and a stripe in its team's colour.
RaisedButton {
    id: root

    property string detail
    property livery stripe
    property string iconName
    property bool serif: true

    implicitHeight: 84
    Accessible.description: detail

    Rectangle {
        x: 6
        y: 6
        width: 12
        height: parent.height - 12
        visible: root.stripe.present
        radius: 5
        color: root.stripe.field
        border.color: Theme.edge
    }

    Column {
        x: root.stripe.present ? 28 : Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - (root.iconName ? 46 : Theme.gap)
        spacing: root.serif ? -2 : 4

        ListName {
            width: parent.width
            name: root.text
            serif: root.serif
            color: root.ink
        }

        NameDetail {
            width: parent.width
            text: root.detail
        }
    }

    Icon {
        x: parent.width - width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        color: root.ink
    }
}
