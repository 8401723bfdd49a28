pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Picks the occasion of a match, or none.
Sheet {
    id: root

    property string occasionId

    signal chosen(occasionId: string)
    signal rosterWanted

    function choose(occasionId: string) {
        root.chosen(occasionId);
        root.dismiss();
    }

    objectName: "eventChoice"
    title: qsTr("At which event?")

    OccasionListController {
        id: occasions
    }

    ScrollList {
        objectName: "eventChoices"
        width: parent.width
        height: buttons.y - Theme.gap
        spacing: Theme.gap
        emptyText: qsTr("There are no events yet. Add one, and import its sign-up sheet, under Events and rosters.")
        model: occasions.rows
        delegate: PickRow {
            required property rosterRow row

            objectName: `event-${row.name}`
            text: row.name
            detail: row.summary
            selected: row.id === root.occasionId
            Accessible.checkable: true
            onClicked: root.choose(row.id)
        }
    }

    Row {
        id: buttons
        anchors.bottom: parent.bottom
        spacing: Theme.gap

        BigButton {
            objectName: "noEvent"
            text: qsTr("No event")
            selected: root.occasionId === ""
            Accessible.checkable: true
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
