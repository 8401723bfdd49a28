import QtQuick
import LayOn

RaisedButton {
    id: root

    property string iconName
    property string detail

    Accessible.description: detail

    Column {
        x: Theme.padding
        width: parent.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Row {
            spacing: Theme.margin

            Icon {
                name: root.iconName
                size: Viewport.compact ? 28 : 34
            }

            PlainLabel {
                text: root.text
                size: Viewport.compact ? 22 : 28
                bold: true
            }
        }

        PlainLabel {
            width: parent.width
            visible: !Viewport.compact
            text: root.detail
            size: 15
            quiet: true
        }
    }
}
