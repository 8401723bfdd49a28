import QtQuick
import LayOn

// Shows what has been picked under a caption; a tap offers the others.
RaisedButton {
    id: root

    property string caption
    property string value
    property string placeholder
    property string iconName: "down"

    implicitHeight: 64
    text: qsTr("%1: %2").arg(caption).arg(value || placeholder)

    Caption {
        x: 14
        y: 7
        text: root.caption
        color: root.selected ? root.ink : Theme.quietText
    }

    NameLabel {
        x: 14
        y: 24
        width: (icon.visible ? icon.x : parent.width) - x - 4
        height: 32
        name: root.value || root.placeholder
        size: root.value ? 22 : 18
        serif: root.value !== ""
        bold: serif
        maximumLineCount: 1
        color: root.ink
    }

    Icon {
        id: icon
        x: parent.width - width - 14
        anchors.verticalCenter: parent.verticalCenter
        visible: root.width > 160
        name: root.iconName
        color: root.ink
    }
}
