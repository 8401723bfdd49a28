pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The events, each of which has a roster.
ScreenPage {
    id: root

    EventList {
        id: events
    }

    TopBar {
        id: bar
        title: qsTr("Events and rosters")
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !eventSheet.visible
        spacing: Theme.gap

        InlineNotice {
            Layout.fillWidth: true
            text: events.problem
        }

        RosterGrid {
            id: grid
            objectName: "events"
            Layout.fillWidth: true
            Layout.fillHeight: true
            columns: Viewport.portrait ? 1 : 2
            model: events.rows
            emptyText: qsTr("No events yet. An event keeps a day’s roster, teams and matches together.")
            delegate: ListCard {
                required property string eventId
                required property string name
                required property string summary

                objectName: `event-${name}`
                width: grid.cardWidth
                text: name
                detail: summary
                iconName: "next"
                onClicked: Screens.open("event", {eventId: eventId})
            }
        }

        RosterFoot {
            name: "newEvent"
            text: qsTr("New event")
            iconName: "plus"
            onClicked: eventSheet.edit("")

            BigButton {
                objectName: "everyone"
                width: 380
                height: Theme.primaryTarget
                text: qsTr("Everyone")
                detail: qsTr("The people of all events and matches")
                iconName: "people"
                size: 22
                onClicked: Screens.open("event", {eventId: ""})
            }
        }
    }

    EventSheet {
        id: eventSheet
        anchors.fill: parent
        onSaved: eventId => Screens.open("event", {eventId: eventId})
    }
}
