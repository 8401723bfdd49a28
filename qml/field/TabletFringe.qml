pragma ComponentBehavior: Bound
import QtQuick
import LayOn

FieldFringe {
    id: root

    required property TabletFieldLayout layout
    // The board's, clockwise by quarters.
    required property int turns

    Placed {
        box: root.layout.title

        MatchTitle {
            anchors.fill: parent
            visible: !root.saving.failed
            field: root.field
            time: root.time
            forecast: root.forecast
            onClicked: root.ways.finishWanted()
        }

        Lazy {
            anchors.fill: parent
            active: root.saving.failed
            component: SaveBanner {
                saving: root.saving
                onOptionsWanted: root.ways.savingWanted()
            }
        }
    }

    Placed {
        box: root.layout.names
        visible: root.layout.hasNames

        NamesButton {}
    }

    Placed {
        box: root.layout.turnBoard

        ToolTile {
            objectName: "turnBoard"
            text: qsTr("Turn board")
            iconName: "turn-board"
            onClicked: root.field.turnBoard()
        }
    }

    Placed {
        box: root.layout.herald

        ToolTile {
            objectName: "herald"
            text: qsTr("Herald")
            iconName: "horn"
            onClicked: root.ways.heraldWanted()
        }
    }

    Placed {
        id: trays
        box: root.layout.trays

        Repeater {
            model: 2

            TeamTray {
                required property int index
                // The far or left team is on top.
                readonly property bool isOnTop: (root.turns === 1 || root.turns === 2) === (index === 0)

                y: isOnTop ? 0 : trays.height - height
                width: trays.width
                height: (trays.height - (root.layout.portrait ? 4 : Theme.gap)) / 2
                tray: index === 0 ? root.field.whiteTray : root.field.blackTray
                interactive: true
                onRowTapped: row => root.ways.rowTapped(row)
                onHeadTapped: root.ways.fightersWanted(tray.livery)
            }
        }
    }

    Placed {
        box: root.layout.heraldLine

        FieldFootLine {
            anchors.fill: parent
            field: root.field
            coach: root.coach
            onRuleWanted: rule => root.ways.ruleWanted(rule)
        }
    }
}
