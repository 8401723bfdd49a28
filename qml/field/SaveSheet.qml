import QtQuick
import LayOn

// A failed save in full, with the two ways on.
Sheet {
    id: root

    required property SaveController saving

    objectName: "saveSheet"
    title: saving.cause

    Connections {
        target: root.saving

        function onChanged() {
            if (!root.saving.failed)
                root.dismiss();
        }
    }

    ScrollColumn {
        objectName: "saveWays"
        anchors.fill: parent
        widest: 720
        centred: true
        spacing: Theme.padding

        PlainLabel {
            width: parent.width
            text: qsTr("%1.").arg(root.saving.message)
            size: 22
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: root.saving.lostAction !== ""
            text: qsTr("“%1” was not recorded, and the match is as it was.").arg(root.saving.lostAction)
            size: 20
        }

        BigButton {
            objectName: "retry"
            width: parent.width
            primary: true
            text: qsTr("Retry")
            iconName: "redo"
            onClicked: root.saving.retry()
        }

        PlainLabel {
            width: parent.width
            text: qsTr("Unsaved actions are written as soon as the fault clears. Until then a spare copy is kept, if anywhere has room for one. To be sure of them, export the record.")
            size: 20
        }

        BigButton {
            objectName: "playOnUnsaved"
            width: parent.width
            height: 80
            visible: !root.saving.playingUnsaved
            text: qsTr("Play on unsaved")
            iconName: "warning"
            size: 22
            onClicked: {
                root.saving.playOnUnsaved();
                root.dismiss();
            }
        }
    }
}
