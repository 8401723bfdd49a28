import QtQuick
import QtQuick.Layouts
import LayOn

// Takes a roster from a file or pasted text, and shows what would be stored before it is.
ScreenPage {
    id: root

    property string occasionId
    readonly property RosterImportController importer: importer
    readonly property bool covered: columnSheet.visible || rowSheet.visible || layoutSheet.visible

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
        visible: !root.covered
        title: qsTr("Import a roster")
        subtitle: importer.busy ? importer.progress : desk.name

        BigButton {
            objectName: "sheetLayout"
            visible: importer.previewing
            text: qsTr("Sheets and layout")
            iconName: "settings"
            iconOnly: Viewport.compact || Viewport.portrait
            onClicked: layoutSheet.open()
        }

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
        visible: !root.covered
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
            onRowTapped: index => rowSheet.edit(index)
        }
    }

    RosterRowSheet {
        id: rowSheet
        anchors.fill: parent
        importer: importer
    }

    RosterLayoutSheet {
        id: layoutSheet
        anchors.fill: parent
        importer: importer
    }

    RosterColumnSheet {
        id: columnSheet
        anchors.fill: parent
        importer: importer
    }
}
