import QtQuick
import QtQuick.Layouts
import LayOn

// A line of the archive: an occasion's heading, a match, a person whom the search found, or the way to older matches.
RowLayout {
    id: root

    required property ArchiveController shelf
    required property archiveEntry row

    readonly property bool isMatch: row.matchId !== ""

    signal occasionWanted

    function open() {
        if (root.isMatch)
            Screens.open(Screens.Review, {matchId: root.row.matchId});
        else if (root.row.personId)
            Screens.open(Screens.Career, {personId: root.row.personId});
        else
            root.shelf.showMore();
    }

    height: row.heading ? 64 : 84
    spacing: Theme.gap

    Column {
        Layout.fillWidth: true
        Layout.alignment: Qt.AlignBottom
        visible: root.row.heading

        NameLabel {
            width: parent.width
            name: root.row.title
            size: 26
            maximumLineCount: 1
        }

        NameDetail {
            width: parent.width
            visible: text !== ""
            text: root.row.detail
        }
    }

    BigButton {
        objectName: `standings-${root.row.title}`
        Layout.alignment: Qt.AlignBottom
        visible: root.row.heading && root.row.occasionId !== "" && !root.shelf.showsBin
        text: qsTr("Standings")
        iconName: "crown"
        iconOnly: Viewport.narrow
        onClicked: Screens.open(Screens.Standings, {occasionId: root.row.occasionId})
    }

    ListCard {
        objectName: `${root.row.key}-${root.row.title}`
        Layout.fillWidth: true
        visible: !root.row.heading
        text: root.row.title
        detail: root.row.detail
        stripe: root.row.winner
        iconName: root.isMatch ? (Viewport.narrow ? "" : "next") : root.row.personId ? "people" : "down"
        onClicked: root.open()
    }

    BigButton {
        objectName: `count-${root.row.matchId}`
        Layout.fillHeight: true
        visible: root.row.mayCount && !root.shelf.showsBin
        text: qsTr("Count this copy")
        iconName: "check"
        iconOnly: Viewport.compact || Viewport.portrait
        onClicked: root.shelf.chooseCopy(root.row.matchId)
    }

    BigButton {
        objectName: `continue-${root.row.title}`
        Layout.fillHeight: true
        visible: root.isMatch && !root.row.finished && !root.shelf.showsBin
        text: qsTr("Continue")
        iconName: "play"
        iconOnly: Viewport.narrow
        onClicked: if (root.shelf.putOnField(root.row.matchId)) Screens.reset(App.screenOfMatch(), {})
    }

    BigButton {
        objectName: `move-${root.row.title}`
        Layout.fillHeight: true
        visible: root.isMatch && !root.shelf.showsBin && !(root.row.mayCount && Viewport.narrow)
        text: qsTr("Event…")
        iconName: Viewport.narrow ? "flag" : ""
        iconOnly: Viewport.narrow
        onClicked: root.occasionWanted()
    }

    BigButton {
        objectName: `${root.shelf.showsBin ? "restore" : "bin"}-${root.row.title}`
        Layout.fillHeight: true
        Layout.minimumWidth: Viewport.narrow ? Theme.target : 72
        visible: root.isMatch
        text: root.shelf.showsBin ? qsTr("Put back") : qsTr("Put in the bin")
        iconName: root.shelf.showsBin ? "undo" : "bin"
        iconOnly: !root.shelf.showsBin
        onClicked: {
            Taps.guard();  // The next match slides under the finger.
            if (root.shelf.showsBin)
                root.shelf.restore(root.row.matchId);
            else
                root.shelf.bin(root.row.matchId, root.row.title);
        }
    }
}
