import QtQuick
import LayOn

// Asks before the app is closed on actions that the archive does not have.
Notice {
    id: root

    required property QuitController guard

    signal quitWanted

    objectName: "quitNotice"
    text: guard.warning
    onDismissed: guard.warning = ""

    BigButton {
        objectName: "exportUnsaved"
        visible: root.guard.matchId() !== ""
        text: qsTr("Export")
        onClicked: {
            Screens.open(Screens.Review, {matchId: root.guard.matchId(), exporting: true});
            root.dismissed();
        }
    }

    BigButton {
        objectName: "quitUnsaved"
        text: qsTr("Quit")
        fill: Theme.alarm
        ink: Theme.white
        onClicked: {
            root.guard.overrule();
            root.quitWanted();
        }
    }
}
