pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// On a phone, all that a tablet has room for round the board.
Sheet {
    id: root

    required property FieldController field
    required property TimeController time
    required property ForecastController forecast
    required property SaveController saving
    required property FieldWays ways

    objectName: "summarySheet"
    title: qsTr("The match")

    ScrollColumn {
        id: column
        objectName: "summaryParts"
        anchors.fill: parent

        Grid {
            columns: Viewport.narrow ? 1 : 2
            spacing: Theme.gap

            MatchTitle {
                width: Viewport.narrow ? column.innerWidth : column.innerWidth - tools.width - Theme.gap
                field: root.field
                time: root.time
                forecast: root.forecast
                saved: !root.saving.failed
                onClicked: root.ways.finishWanted()
            }

            EvenGrid {
                id: tools
                width: Viewport.narrow ? column.innerWidth : 320
                height: Theme.target
                count: 2
                columns: 2

                BigButton {
                    objectName: "turnBoard"
                    width: tools.cellWidth
                    text: qsTr("Turn board")
                    iconName: "turn-board"
                    onClicked: {
                        root.field.turnBoard();
                        root.dismiss();
                    }
                }

                BigButton {
                    objectName: "herald"
                    width: tools.cellWidth
                    text: qsTr("Herald")
                    iconName: "horn"
                    onClicked: root.ways.heraldWanted()
                }
            }
        }

        HeraldLine {
            objectName: "heraldLine"
            width: parent.width
            height: Viewport.narrow ? 116 : 76
            markup: root.field.heraldMarkup
        }

        Row {
            spacing: Theme.gap

            Repeater {
                model: [root.field.whiteTray, root.field.blackTray]

                TeamTray {
                    required property TrayFace modelData

                    width: (column.innerWidth - Theme.gap) / 2
                    tray: modelData
                    interactive: true
                    onRowTapped: row => root.ways.rowTapped(row)
                    onHeadTapped: root.ways.fightersWanted(tray.livery)
                }
            }
        }
    }
}
