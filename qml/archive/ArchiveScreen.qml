pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Every stored match, by occasion, newest first.
ScreenPage {
    id: root

    ArchiveController {
        id: stored
        search: searchBox.displayText
    }

    TopBar {
        title: stored.showsBin ? qsTr("The bin") : qsTr("Archive")

        BigButton {
            objectName: "emptyBin"
            visible: stored.showsBin && list.count > 0 && stored.search === ""
            text: qsTr("Empty the bin…")
            onClicked: question.ask()
        }

        BigButton {
            objectName: "share"
            visible: !stored.showsBin
            text: qsTr("Import and back up")
            iconName: "swap"
            iconOnly: Viewport.narrow
            onClicked: shareSheet.open()
        }

        BigButton {
            objectName: "showBin"
            text: qsTr("Bin")
            iconName: "bin"
            iconOnly: Viewport.narrow
            selected: stored.showsBin
            Accessible.checkable: true
            onClicked: stored.showsBin = !stored.showsBin
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 72
        spacing: Theme.gap

        TextBox {
            id: searchBox
            objectName: "search"
            Layout.fillWidth: true
            iconName: "search"
            placeholderText: qsTr("Search by person, team, title, event or date")
            inputMethodHints: Qt.ImhNoPredictiveText
            onTextChanged: list.view.positionViewAtBeginning()
        }

        ScrollList {
            id: list
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Theme.gap
            model: stored.rows
            emptyText: stored.search ? qsTr("Nothing fits that search.")
                     : stored.showsBin ? qsTr("The bin is empty.")
                     : qsTr("No matches yet. Each one that you run or import is kept here.")
            delegate: ArchiveRow {
                width: ListView.view.width
                shelf: stored
                onOccasionWanted: {
                    occasionSheet.matchId = row.matchId;
                    occasionSheet.subtitle = row.title;
                    occasionSheet.occasionId = row.occasionId;
                    occasionSheet.open();
                }
            }
        }

        RowLayout {
            visible: stored.news !== ""
            spacing: Theme.gap

            InlineNotice {
                objectName: "archiveNews"
                Layout.fillWidth: true
                text: stored.news
                alarm: stored.isTrouble
            }

            BigButton {
                objectName: "undoBin"
                visible: stored.justBinned !== ""
                text: qsTr("Undo")
                iconName: "undo"
                onClicked: stored.restore(stored.justBinned)
            }
        }
    }

    ArchiveShareSheet {
        id: shareSheet
        anchors.fill: parent
    }

    OccasionChoiceSheet {
        id: occasionSheet

        property string matchId

        anchors.fill: parent
        onChosen: chosenId => stored.moveToOccasion(occasionSheet.matchId, chosenId)
        onRosterWanted: Screens.open(Screens.Roster, {})
    }

    Confirmation {
        id: question
        objectName: "emptyBinQuestion"
        question: qsTr("Every match in the bin will leave the archive for good.")
        answer: qsTr("Empty the bin")
        onConfirmed: stored.emptyBin()
    }
}
