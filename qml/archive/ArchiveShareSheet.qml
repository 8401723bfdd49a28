pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Matches in from a file or another tablet, and the whole archive out.
Sheet {
    id: root

    readonly property ExportController exporter: ExportController {}
    readonly property ArchiveImportController importer: ArchiveImportController {}

    objectName: "shareSheet"
    title: qsTr("Import and back up")
    subtitle: qsTr("To join two tablets, back up one and import that file on the other.")

    FileChooser {
        id: chooser
        title: qsTr("Choose a record or an archive")
        onChosen: file => root.importer.start(file)
    }

    ScrollColumn {
        id: parts
        objectName: "shareParts"
        anchors.fill: parent

        BigButton {
            objectName: "backUp"
            width: parent.width
            leastHeight: Theme.primaryTarget
            text: qsTr("Back up the archive")
            detail: qsTr("One file with everything, private notes and modern names included")
            iconName: "export"
            size: Viewport.compact ? 20 : 24
            onClicked: root.exporter.backUp()
        }

        ExportFolder {
            width: parent.width
            exporter: root.exporter
        }

        BigButton {
            id: importFile
            objectName: "importFile"
            width: parent.width
            leastHeight: Theme.primaryTarget
            text: root.importer.isBusy ? qsTr("Stop importing") : qsTr("Import or merge a file…")
            detail: root.importer.isBusy ? qsTr("%1% done").arg(root.importer.percent)
                                         : qsTr("Records, a tournament or another archive. A match that is already here is not doubled.")
            iconName: root.importer.isBusy ? "close" : "archive"
            size: Viewport.compact ? 20 : 24
            onClicked: {
                if (root.importer.isBusy)
                    root.importer.stop();
                else
                    chooser.open();
            }
        }

        BigButton {
            objectName: "keepLegalMoves"
            width: parent.width
            visible: root.importer.hasLegalPart && !root.importer.isBusy
            text: qsTr("Keep the moves that can be played")
            detail: qsTr("Each refused game keeps its result, and a note holds the rest of its moves")
            iconName: "check"
            onClicked: root.importer.keepLegalMoves()
        }

        BigButton {
            objectName: "openTournament"
            width: parent.width
            visible: root.importer.tournamentId !== "" && !root.importer.isBusy
            primary: true
            text: qsTr("Open the tournament")
            iconName: "crown"
            onClicked: Screens.reset(Screens.Tournament, {tournamentId: root.importer.tournamentId})
        }

        PlainLabel {
            objectName: "importReport"
            width: parent.width
            padding: Theme.gap
            text: root.importer.isBusy ? "" : Array.from(root.importer.report).join("\n")
            size: 20
            Accessible.role: Accessible.AlertMessage
        }
    }

    Connections {
        target: parts.view
        enabled: root.importer.report.length > 0

        function onContentHeightChanged() {
            parts.scrollTo(importFile.y);
        }
    }
}
