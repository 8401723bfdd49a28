pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A tournament's files: to and from other tablets, and to print.
Sheet {
    id: root

    required property TournamentController desk

    readonly property ArchiveImportController importer: ArchiveImportController {
        onFinished: parts.scrollTo(0)
    }
    readonly property ExportController exporter: ExportController {
        tournamentId: root.desk.tournamentId
        occasionId: root.desk.occasionId
    }

    objectName: "handOverSheet"
    title: qsTr("The tournament’s files")

    component Tile: BigButton {
        leastHeight: Viewport.compact ? 72 : 88
        size: Viewport.compact ? 17 : 20
    }

    FileChooser {
        id: chooser
        title: qsTr("Choose the file from the other tablet")
        onChosen: file => root.importer.start(file)
    }

    ScrollColumn {
        id: parts

        readonly property int columns: Viewport.portrait ? 2 : 3
        readonly property int tileWidth: Math.floor((innerWidth + Theme.gap) / columns) - Theme.gap

        objectName: "handOvers"
        width: parent.width
        height: folder.y - Theme.gap

        InlineNotice {
            objectName: "importReport"
            width: parent.width
            text: root.importer.isBusy ? qsTr("Importing…") : Array.from(root.importer.report).join("\n")
            alarm: root.importer.needsCare
        }

        Grid {
            columns: parts.columns
            spacing: Theme.gap

            Tile {
                objectName: "importFile"
                width: parts.tileWidth
                text: qsTr("Import a file…")
                detail: qsTr("From another tablet")
                onClicked: chooser.open()
            }

            Tile {
                objectName: "handBack"
                width: parts.tileWidth
                text: qsTr("Results")
                detail: root.desk.ownField > 0 ? qsTr("For the organiser") : qsTr("For any other tablet")
                onClicked: root.exporter.saveHandOver(0)
            }

            Repeater {
                model: root.desk.ownField > 0 ? 0 : root.desk.fieldCount

                Tile {
                    required property int index

                    objectName: `handOut-${index + 1}`
                    width: parts.tileWidth
                    text: qsTr("For field %1").arg(index + 1)
                    detail: qsTr("Pairings and line-ups")
                    onClicked: root.exporter.saveHandOver(index + 1)
                }
            }

            Tile {
                objectName: "export-draw"
                width: parts.tileWidth
                text: qsTr("The draw")
                detail: qsTr("One page, to print")
                onClicked: root.exporter.saveReport(ExportController.Draw)
            }

            Tile {
                objectName: "export-pdf"
                width: parts.tileWidth
                text: qsTr("The event’s report")
                detail: qsTr("As PDF")
                onClicked: root.exporter.saveReport(ExportController.Pdf)
            }
        }

        SettingRow {
            width: parent.width
            title: qsTr("What the files hold")
            detail: root.exporter.isPrivate ? qsTr("Modern names, sign-in details and private notes too. For marshals only.")
                                            : qsTr("Nothing private. Anyone who is not ready is left out.")

            SegmentedSwitch {
                objectName: "exportAudience"
                keys: ["public", "private"]
                labels: [qsTr("Public"), qsTr("Private")]
                current: root.exporter.isPrivate ? 1 : 0
                onChosen: index => root.exporter.isPrivate = index === 1
            }
        }

        BigButton {
            objectName: "removeTournament"
            text: qsTr("Remove the tournament…")
            iconName: "bin"
            onClicked: removal.ask()
        }
    }

    ExportFolder {
        id: folder
        anchors.bottom: parent.bottom
        width: parent.width
        exporter: root.exporter
    }

    Confirmation {
        id: removal
        objectName: "removal"
        question: qsTr("Remove this draw, with the results that were keyed in? The matches that were played stay in the archive.")
        answer: qsTr("Remove it")
        onConfirmed: {
            if (root.desk.remove())
                Screens.back();
            else
                root.close();
        }
    }
}
