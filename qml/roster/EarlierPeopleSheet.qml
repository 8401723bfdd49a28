pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Signs in people whom the archive already knows, one tap each.
Sheet {
    id: root

    required property string occasionId
    property string news

    objectName: "earlierSheet"
    title: qsTr("People from earlier events")
    subtitle: qsTr("Tap a name to add it to this roster.")
    onDismissed: news = ""

    PeopleController {
        id: people
        occasionId: root.occasionId
        scope: root.visible ? PeopleController.Others : PeopleController.Nobody
        search: search.displayText
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        TextBox {
            id: search
            objectName: "earlierSearch"
            Layout.fillWidth: true
            iconName: "search"
            placeholderText: qsTr("Search by name or group")
        }

        RosterGrid {
            id: grid
            objectName: "earlier"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: people.rows
            emptyText: people.search ? qsTr("No one else matches that.") : qsTr("The archive knows no one else.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `earlier-${row.name}`
                width: grid.cardWidth
                text: row.name
                detail: row.summary
                iconName: "plus"
                onClicked: root.signIn(row.name)
            }
        }

        InlineNotice {
            Layout.fillWidth: true
            text: people.problem || root.news
            alarm: people.problem !== ""
        }
    }

    function signIn(name: string) {
        Taps.guard();
        if (people.signIn(name, "", "", ""))
            root.news = qsTr("%1 is on the roster.").arg(name);
    }
}
