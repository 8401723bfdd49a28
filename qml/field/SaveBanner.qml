import QtQuick
import LayOn

// Takes the title's place until a save succeeds. A tap on it tries again; its arrow offers more.
Item {
    id: root

    required property SaveController saving

    signal optionsWanted

    RaisedButton {
        id: banner
        objectName: "saveBanner"
        width: options.x - 4
        height: root.height
        text: qsTr("%1. Retry").arg(root.saving.cause)
        fill: Theme.alarm
        onClicked: root.saving.retry()

        NameLine {
            x: 10
            y: 2
            width: parent.width - 14
            height: 24
            text: root.saving.cause
            serif: false
            size: 18
            leastSize: 14
            color: Theme.white
        }

        NameLine {
            x: 10
            y: 26
            width: parent.width - 14
            height: 22
            text: root.saving.playingUnsaved ? qsTr("Tap to retry. Unsaved actions: %1").arg(root.saving.unsavedActions)
                : root.saving.lostAction ? qsTr("Tap to retry “%1”").arg(root.saving.lostAction) : qsTr("Tap to retry")
            serif: false
            size: 14
            leastSize: 14
            color: Theme.white
        }
    }

    BigButton {
        id: options
        objectName: "saveOptions"
        x: root.width - width
        text: qsTr("Play on unsaved…")
        iconName: "next"
        iconOnly: true
        fill: Theme.alarm
        ink: Theme.white
        onClicked: root.optionsWanted()
    }
}
