pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Sheet {
    id: root

    required property MatchForm form

    signal rosterWanted

    function choose(eventId: string) {
        root.form.chooseEvent(eventId);
        root.dismiss();
    }

    objectName: "eventChoice"
    title: qsTr("At which event?")
    subtitle: qsTr("Its roster and teams are offered for the line-up.")

    EventList {
        id: events
    }

    ScrollList {
        objectName: "eventChoices"
        width: parent.width
        height: buttons.y - Theme.gap
        spacing: Theme.gap
        emptyText: qsTr("There are no events yet. Add one, and import its sign-up sheet, under Events and rosters.")
        model: events.rows
        delegate: PickRow {
            required property string eventId
            required property string name
            required property string summary

            objectName: `event-${name}`
            text: name
            detail: summary
            selected: eventId === root.form.eventId
            onClicked: root.choose(eventId)
        }
    }

    Row {
        id: buttons
        anchors.bottom: parent.bottom
        spacing: Theme.gap

        BigButton {
            objectName: "noEvent"
            text: qsTr("No event")
            selected: root.form.eventId === ""
            onClicked: root.choose("")
        }

        BigButton {
            objectName: "manageEvents"
            text: qsTr("Events and rosters")
            iconName: "people"
            onClicked: root.rosterWanted()
        }
    }
}
