import QtQuick
import LayOn

// Why something was not done. It stays until it is dismissed.
Card {
    id: root

    // Further buttons.
    default property alias buttons: more.data
    property string text

    signal dismissed

    implicitHeight: Math.max(label.height, Theme.target) + 2 * Theme.margin
    z: 20
    tinted: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    data: [
        Blocker {
            anchors.fill: parent
        },
        Icon {
            id: icon
            x: Theme.padding
            anchors.verticalCenter: parent.verticalCenter
            name: "warning"
            size: 28
        },
        PlainLabel {
            id: label
            anchors.left: icon.right
            anchors.right: more.left
            anchors.margins: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            text: root.text
            maximumLineCount: 12
        },
        Row {
            id: more
            anchors.right: dismiss.left
            anchors.margins: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap
        },
        BigButton {
            id: dismiss
            objectName: `${root.objectName}-close`
            anchors.right: parent.right
            anchors.margins: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Close")
            iconName: "close"
            iconOnly: true
            onClicked: {
                Taps.guard();
                root.dismissed();
            }
        }
    ]
}
