import QtQuick
import LayOn

// Asks again before something that cannot be undone. It covers the whole of its parent.
Item {
    id: root

    property string question
    property string answer

    signal confirmed

    function ask() {
        sheet.open();
    }

    anchors.fill: parent
    z: 20

    Blocker {
        anchors.fill: parent
        visible: sheet.visible

        Rectangle {
            anchors.fill: parent
            color: Theme.ink
            opacity: 0.6
        }
    }

    Sheet {
        id: sheet
        objectName: root.objectName
        anchors.centerIn: parent
        width: Math.min(680, root.width)
        height: bodyTop + words.height + confirm.height + 2 * Theme.margin + Theme.padding
        title: qsTr("This cannot be undone")

        PlainLabel {
            id: words
            x: 4
            width: parent.width - 8
            text: root.question
            size: 20
        }

        BigButton {
            id: confirm
            objectName: `${root.objectName}-confirm`
            anchors.bottom: parent.bottom
            width: parent.width
            height: Viewport.compact ? Theme.primaryTarget : 88
            text: root.answer
            size: 22
            fill: Theme.alarm
            ink: Theme.white
            onClicked: {
                sheet.close();
                root.confirmed();
            }
        }
    }
}
