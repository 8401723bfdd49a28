pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The occasions, each of which has a roster.
ScreenPage {
    id: root

    OccasionListController {
        id: occasions
    }

    TopBar {
        id: bar
        title: qsTr("Events and rosters")
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !occasionSheet.visible
        spacing: Theme.gap

        InlineNotice {
            Layout.fillWidth: true
            text: occasions.problem
        }

        RosterGrid {
            id: grid
            objectName: "events"
            Layout.fillWidth: true
            Layout.fillHeight: true
            columns: Viewport.portrait ? 1 : 2
            model: occasions.rows
            emptyText: qsTr("No events yet. An event keeps a day’s roster, teams and matches together.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `event-${row.name}`
                width: grid.cardWidth
                text: row.name
                detail: row.summary
                iconName: "next"
                onClicked: Screens.open(Screens.Occasion, {occasionId: row.id})
            }
        }

        RosterFoot {
            name: "newEvent"
            text: qsTr("New event")
            iconName: "plus"
            onClicked: occasionSheet.edit("")

            BigButton {
                objectName: "everyone"
                width: Viewport.narrow ? parent.width : 380
                height: Theme.primaryTarget
                text: qsTr("Everyone")
                detail: qsTr("The people of all events and matches")
                iconName: "people"
                size: 22
                onClicked: Screens.open(Screens.Occasion, {occasionId: ""})
            }
        }
    }

    OccasionSheet {
        id: occasionSheet
        anchors.fill: parent
        onSaved: occasionId => Screens.open(Screens.Occasion, {occasionId: occasionId})
    }
}
