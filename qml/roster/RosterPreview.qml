pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// A sheet's columns as they are understood, and the people and bad rows that follow from that.
Item {
    id: root

    required property RosterImportController importer

    signal columnTapped(column: int, heading: string, meaning: int)
    signal rowTapped(index: int)

    GridLayout {
        anchors.fill: parent
        anchors.bottomMargin: foot.height + Theme.margin
        columns: Viewport.portrait ? 1 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.margin

        ColumnLayout {
            Layout.preferredWidth: Viewport.low ? 480 : 760
            Layout.preferredHeight: 440
            spacing: Theme.gap

            Caption {
                text: qsTr("Columns: tap one to change it")
            }

            RosterGrid {
                id: grid
                objectName: "columns"
                Layout.fillWidth: true
                Layout.fillHeight: true
                columns: Viewport.compact ? 1 : 2
                model: root.importer.columns
                delegate: ListCard {
                    required property sheetColumn row

                    objectName: `column-${row.column}`
                    width: grid.cardWidth
                    text: row.meaningInWords
                    detail: `${row.heading} → ${row.sample}`
                    serif: false
                    fill: row.used ? Theme.card : Theme.ground
                    iconName: "down"
                    onClicked: root.columnTapped(row.column, row.heading, row.meaning)
                }
            }
        }

        ColumnLayout {
            Layout.preferredWidth: 480
            Layout.preferredHeight: 520
            spacing: Theme.gap

            Caption {
                objectName: "importTally"
                text: qsTr("To import: %1 · Left out: %2").arg(root.importer.people).arg(root.importer.badRows)
            }

            ScrollList {
                objectName: "importRows"
                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: 4
                model: root.importer.rows
                emptyText: qsTr("No one can be read yet.")
                delegate: RosterPreviewRow {
                    required property int index

                    width: ListView.view.width
                    onClicked: if (!root.importer.busy) root.rowTapped(index)
                }
            }
        }
    }

    RosterFoot {
        id: foot
        anchors.bottom: parent.bottom
        width: parent.width
        name: "storeRoster"
        text: qsTr("Import %1").arg(root.importer.people)
        iconName: "check"
        closed: root.importer.people === 0 || root.importer.busy
        reason: root.importer.busy ? root.importer.progress : qsTr("No one to import")
        onClicked: root.importer.store()

        BigButton {
            objectName: "asList"
            visible: root.importer.mayBeList
            text: qsTr("One name a line")
            selected: root.importer.asList
            iconName: selected ? "check" : ""
            Accessible.checkable: true
            onClicked: root.importer.setAsList(!selected)
        }

        Stepper {
            objectName: "headerRow"
            width: Viewport.compact ? 250 : 380
            label: qsTr("The header’s row")
            least: -1
            most: root.importer.lastHeader
            value: root.importer.header
            text: root.importer.headerInWords
            onChosen: value => root.importer.setHeader(value)
        }
    }
}
