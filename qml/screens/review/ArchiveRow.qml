import QtQuick
import QtQuick.Layouts
import LayOn

// A line of the archive: an event's heading, a match, a person whom the search found, or the way to older matches.
RowLayout {
    id: root

    required property ArchiveShelf shelf
    required property string kind
    required property string key
    required property string title
    required property string detail
    required property string result
    required property bool finished
    required property string tincture
    required property string eventId

    readonly property bool isEvent: kind === "event"
    readonly property bool isMatch: kind === "match"

    signal eventWanted

    function open() {
        if (root.isMatch)
            Screens.open("review", {matchId: root.key});
        else if (root.kind === "person")
            Screens.open("career", {personId: root.key});
        else
            root.shelf.showMore();
    }

    height: isEvent ? 64 : 84
    spacing: Theme.gap

    Column {
        Layout.fillWidth: true
        Layout.alignment: Qt.AlignBottom
        visible: root.isEvent

        NameLabel {
            width: parent.width
            text: root.title
            size: 26
            maximumLineCount: 1
        }

        NameDetail {
            width: parent.width
            visible: text !== ""
            text: root.detail
        }
    }

    BigButton {
        objectName: `standings-${root.title}`
        Layout.alignment: Qt.AlignBottom
        visible: root.isEvent && root.key !== "" && !root.shelf.showsBin
        text: qsTr("Standings")
        iconName: "crown"
        onClicked: Screens.open("standings", {eventId: root.key})
    }

    ListCard {
        objectName: `${root.kind}-${root.title}`
        Layout.fillWidth: true
        visible: !root.isEvent
        text: root.title
        detail: root.result ? `${root.result} · ${root.detail}` : root.detail
        stripe: root.tincture
        iconName: root.isMatch ? "next" : root.kind === "person" ? "people" : "down"
        onClicked: root.open()
    }

    BigButton {
        objectName: `continue-${root.title}`
        Layout.fillHeight: true
        visible: root.isMatch && !root.finished && !root.shelf.showsBin
        text: qsTr("Continue")
        iconName: "play"
        onClicked: if (root.shelf.putOnField(root.key)) Screens.reset("field", {})
    }

    BigButton {
        objectName: `move-${root.title}`
        Layout.fillHeight: true
        visible: root.isMatch && !root.shelf.showsBin
        text: qsTr("Event…")
        onClicked: root.eventWanted()
    }

    BigButton {
        objectName: `${root.shelf.showsBin ? "restore" : "bin"}-${root.title}`
        Layout.fillHeight: true
        Layout.minimumWidth: 72
        visible: root.isMatch
        text: root.shelf.showsBin ? qsTr("Put back") : qsTr("Put in the bin")
        iconName: root.shelf.showsBin ? "undo" : "bin"
        iconOnly: !root.shelf.showsBin
        onClicked: {
            Taps.guard();  // The next match slides under the finger.
            if (root.shelf.showsBin)
                root.shelf.restore(root.key);
            else
                root.shelf.bin(root.key, root.title);
        }
    }
}
