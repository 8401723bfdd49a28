pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Reports, records and sheets to print, for a match or an occasion. Given both, it offers the choice.
Sheet {
    id: root

    property string matchId
    property string occasionId
    // The moment that is being looked at, if one is.
    property int step: -1
    property bool wholeOccasion: matchId === ""

    readonly property ExportController exporter: ExportController {
        matchId: root.matchId
        step: root.step
        occasionId: root.wholeOccasion ? root.occasionId : ""
    }

    objectName: "exportSheet"
    title: qsTr("Export")

    component Tile: BigButton {
        required property string kind

        objectName: `export-${kind}`
        Layout.fillWidth: true
        Layout.preferredWidth: 200
        Layout.fillHeight: true
        leastHeight: Viewport.compact ? 72 : 88
        size: Viewport.compact ? 17 : 20
    }

    component Tiles: GridLayout {
        width: parent.width
        columns: Viewport.portrait ? 2 : 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
    }

    ScrollColumn {
        objectName: "exports"
        width: parent.width
        height: folder.y - Theme.gap

        Flow {
            width: parent.width
            spacing: (Viewport.compact ? 1 : 3) * Theme.gap

            SegmentedSwitch {
                objectName: "exportScope"
                width: 340
                visible: root.matchId !== "" && root.occasionId !== ""
                keys: ["match", "event"]
                labels: [qsTr("This match"), qsTr("Whole event")]
                current: root.wholeOccasion ? 1 : 0
                onChosen: index => root.wholeOccasion = index === 1
            }

            SegmentedSwitch {
                objectName: "exportAudience"
                width: Viewport.compact ? 220 : 340
                keys: ["public", "private"]
                labels: [qsTr("Public"), qsTr("Private")]
                current: root.exporter.isPrivate ? 1 : 0
                onChosen: index => root.exporter.isPrivate = index === 1
            }

            SegmentedSwitch {
                objectName: "exportPaper"
                width: Viewport.compact ? 180 : 240
                keys: ["a4", "letter"]
                labels: [qsTr("A4"), qsTr("Letter")]
                current: root.exporter.paper
                onChosen: index => root.exporter.paper = index
            }
        }

        PlainLabel {
            width: parent.width
            bottomPadding: Theme.gap
            text: root.exporter.isPrivate ? qsTr("For the marshal only: it adds holds, rulings, private notes and modern names.")
                                          : qsTr("Fit to publish: it has no private notes and no modern names.")
            color: root.exporter.isPrivate ? Theme.alarmText : Theme.quietText
        }

        Caption {
            text: qsTr("What happened")
        }

        Tiles {
            Tile {
                kind: "pdf"
                text: qsTr("Report as PDF")
                detail: qsTr("To print or send")
                onClicked: root.exporter.saveReport(ExportController.Pdf)
            }

            Tile {
                kind: "html"
                text: qsTr("Report as a web page")
                detail: qsTr("One HTML file")
                onClicked: root.exporter.saveReport(ExportController.Html)
            }

            Tile {
                kind: "record"
                text: qsTr("Record")
                detail: qsTr("To import on another tablet")
                onClicked: root.exporter.saveRecord()
            }

            Tile {
                kind: "fighters"
                text: qsTr("Fighters")
                detail: qsTr("CSV, for a spreadsheet")
                onClicked: root.exporter.saveReport(ExportController.Fighters)
            }

            Tile {
                kind: "combats"
                text: qsTr("Combats")
                detail: qsTr("CSV, for a spreadsheet")
                onClicked: root.exporter.saveReport(ExportController.Combats)
            }

            Tile {
                kind: "link"
                visible: App.browser.present && !root.wholeOccasion
                text: qsTr("Link")
                detail: qsTr("Opens the public record in review")
                onClicked: root.exporter.shareLink()
            }

            Tile {
                kind: "pgn"
                visible: root.exporter.hasPgn
                text: qsTr("PGN")
                detail: qsTr("For other chess programs")
                onClicked: root.exporter.savePgn()
            }

            Tile {
                kind: "marshal"
                visible: root.exporter.isPrivate
                text: qsTr("The marshal’s report")
                detail: qsTr("Checks and incidents, to sign")
                onClicked: root.exporter.saveReport(ExportController.Marshal)
            }
        }

        Caption {
            topPadding: Theme.gap
            visible: !root.wholeOccasion
            text: qsTr("To share: always public")
        }
        Tiles {
            visible: !root.wholeOccasion

            Tile {
                kind: "replay"
                text: qsTr("Replay")
                detail: qsTr("One file, for any browser")
                onClicked: root.exporter.saveReport(ExportController.Replay)
            }
            Tile {
                kind: "story"
                text: qsTr("Story as PDF")
                detail: qsTr("One page, for a newsletter")
                onClicked: root.exporter.saveReport(ExportController.Story)
            }
            Tile {
                kind: "story-page"
                text: qsTr("Story as a web page")
                detail: qsTr("One HTML file")
                onClicked: root.exporter.saveReport(ExportController.StoryPage)
            }
            Tile {
                kind: "result"
                text: qsTr("The result")
                detail: qsTr("A picture to post")
                onClicked: root.exporter.saveReport(ExportController.ResultPicture)
            }
            Tile {
                kind: "position"
                visible: root.step >= 0
                text: qsTr("This position")
                detail: qsTr("A picture to post")
                onClicked: root.exporter.saveReport(ExportController.Position)
            }
        }
        Caption {
            topPadding: Theme.gap
            text: qsTr("To print before the day")
        }

        Tiles {
            Tile {
                kind: "lineup"
                text: qsTr("Line-up")
                detail: qsTr("With room to write names in")
                onClicked: root.exporter.saveReport(ExportController.Lineup)
            }

            Tile {
                kind: "badges"
                text: qsTr("Badges and tokens")
                detail: qsTr("To cut out (rule 1.1)")
                onClicked: root.exporter.saveReport(ExportController.Badges)
            }

            Tile {
                kind: "scoresheet"
                text: qsTr("Scoresheet")
                detail: qsTr("For a flat battery")
                onClicked: root.exporter.saveReport(ExportController.Scoresheet)
            }

            Tile {
                kind: "briefing"
                text: qsTr("Briefing")
                detail: qsTr("One page, for the fighters")
                onClicked: root.exporter.saveReport(ExportController.Briefing)
            }

            Tile {
                kind: "herald"
                text: qsTr("The herald’s sheet")
                detail: qsTr("Names and stock calls")
                onClicked: root.exporter.saveReport(ExportController.Heralds)
            }
            Tile {
                kind: "markers"
                text: qsTr("Field markers")
                detail: qsTr("The ranks and files")
                onClicked: root.exporter.saveReport(ExportController.Markers)
            }
        }
    }

    ExportFolder {
        id: folder
        anchors.bottom: parent.bottom
        width: parent.width
        exporter: root.exporter
    }
}
