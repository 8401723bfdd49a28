import QtQuick
import LayOn

// The way back, a title, and the screen's own buttons (its children) at the right.
Item {
    id: root

    default property alias buttons: row.data
    property string title
    property string subtitle
    property string backText: Screens.previous === Screens.Home ? qsTr("Home") : qsTr("Back")

    x: Theme.margin
    y: Theme.gap
    width: parent.width - 2 * Theme.margin
    height: Theme.target

    data: [
        BigButton {
            id: back
            objectName: "back"
            width: iconOnly ? Theme.target : Math.max(140, implicitWidth)
            text: root.backText
            iconName: "previous"
            iconOnly: Viewport.compact
            onClicked: Screens.back()
        },
        Column {
            anchors.left: back.right
            anchors.right: row.left
            anchors.verticalCenter: parent.verticalCenter
            anchors.margins: Viewport.compact ? Theme.gap : Theme.padding
            spacing: -3

            NameLabel {
                width: parent.width
                name: root.title
                size: root.subtitle || Viewport.compact ? 22 : 28
                maximumLineCount: 1
            }

            NameDetail {
                width: parent.width
                text: root.subtitle
                Accessible.ignored: false
            }
        },
        Row {
            id: row
            anchors.right: parent.right
            spacing: Theme.gap
        }
    ]
}
