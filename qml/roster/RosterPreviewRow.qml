import QtQuick
import LayOn

// A line of a roster's preview. A tap on a row mends it, and one on a question answers it.
Item {
    id: root

    required property sheetRow row

    signal clicked

    height: Math.max(Theme.target, words.height + Theme.margin + 4)

    Card {
        anchors.fill: parent
        visible: root.row.isRemark
        tinted: true
    }

    RaisedButton {
        objectName: `importRow-${root.row.name}`
        anchors.fill: parent
        visible: !root.row.isRemark
        text: root.row.name
        fill: root.row.isPerson ? Theme.card : Theme.ground
        Accessible.description: root.row.summary
        onClicked: root.clicked()
    }

    Column {
        id: words
        x: Theme.margin
        y: Math.round((parent.height - height) / 2) - 2
        width: parent.width - x - 46

        NameLabel {
            width: parent.width
            visible: root.row.isPerson
            name: visible ? root.row.name : ""
            size: 22
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: root.row.isPerson ? "" : root.row.name
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: root.row.summary
            size: 15
            quiet: root.row.isPerson
        }
    }

    Icon {
        x: parent.width - width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        name: root.row.isRemark ? "" : root.row.isPerson ? "edit" : "warning"
        color: root.row.isPerson ? Theme.text : Theme.alarmText
    }
}
