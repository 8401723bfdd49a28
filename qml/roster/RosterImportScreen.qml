import QtQuick
import QtQuick.Layouts
import LayOn

// Takes a roster from a file or pasted text, and shows what would be stored before it is.
ScreenPage {
    id: root

    property string occasionId
    readonly property RosterImportController importer: importer

    objectName: "rosterImport"

    RosterImportController {
        id: importer
        occasionId: root.occasionId
        onPreviewingChanged: Taps.guard()
        onStored: news => Screens.open(Screens.Occasion, {occasionId: root.occasionId, news: news})
    }

    OccasionController {
        id: desk
        occasionId: root.occasionId
    }

    TopBar {
        id: bar
        visible: !columnSheet.visible
        title: qsTr("Import a roster")
        subtitle: importer.busy ? importer.progress : desk.name

        BigButton {
            objectName: "anotherRoster"
            visible: importer.previewing
            text: qsTr("Start again")
            iconName: "undo"
            iconOnly: Viewport.narrow
            onClicked: importer.clear()
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !columnSheet.visible
        spacing: Theme.gap

        InlineNotice {
            objectName: "importProblem"
            Layout.fillWidth: true
            text: importer.problem
        }

        RosterSource {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !importer.previewing
            importer: importer
        }

        RosterPreview {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: importer.previewing
            importer: importer
            onColumnTapped: (column, heading, meaning) => columnSheet.choose(column, heading, meaning)
        }
    }

    RosterColumnSheet {
        id: columnSheet
        anchors.fill: parent
        importer: importer
    }
}
