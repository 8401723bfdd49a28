pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// An occasion's incidents, and the marshal's report. With no occasion, those of matches that belong to none.
ScreenPage {
    id: root

    required property string occasionId

    IncidentsController {
        id: book
        occasionId: root.occasionId
    }

    ExportController {
        id: exporter
        occasionId: root.occasionId
    }

    TopBar {
        id: bar
        visible: !sheet.visible
        title: qsTr("Incidents")
        subtitle: qsTr("For the marshal only")
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !sheet.visible
        spacing: Theme.gap

        InlineNotice {
            objectName: "incidentsNotice"
            Layout.fillWidth: true
            text: book.problem || (book.blank > 0 ? qsTr("Incidents whose details are still blank: %1").arg(book.blank) : "")
        }

        RosterGrid {
            id: grid
            objectName: "incidents"
            Layout.fillWidth: true
            Layout.fillHeight: true
            columns: Viewport.portrait ? 1 : 2
            model: book.rows
            emptyText: qsTr("None has been recorded. During a hold, tap Incident.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `incident-${row.name}`
                width: grid.cardWidth
                text: row.name
                detail: row.summary
                iconName: row.done ? "check" : "edit"
                onClicked: sheet.edit(row)
            }
        }

        GridLayout {
            Layout.fillHeight: false
            visible: root.occasionId !== ""
            columns: Viewport.portrait ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            ExportFolder {
                Layout.fillWidth: true
                exporter: exporter
            }

            BigButton {
                objectName: "marshalsReport"
                Layout.fillWidth: Viewport.portrait
                leastHeight: Viewport.compact ? 72 : 88
                text: qsTr("The marshal’s report")
                detail: qsTr("A private PDF, to sign")
                iconName: "export"
                size: 20
                solid: true
                onClicked: exporter.saveReport(ExportController.Marshal)
            }
        }
    }

    IncidentSheet {
        id: sheet
        anchors.fill: parent
        book: book
    }
}
