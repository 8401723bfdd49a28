import QtQuick
import LayOn

// A small button with its icon over its word.
RaisedButton {
    id: root

    required property string iconName

    anchors.fill: parent

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 5
        name: root.iconName
    }

    PlainLabel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 38 - height / 2
        text: root.text
        size: 14
        bold: true
    }
}
