pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// An event's people, teams and matches; with no event, everyone in the archive.
ScreenPage {
    id: root

    property string eventId
    // What the screen before has just done.
    property string news
    property string tab: "people"
    readonly property bool covered: eventSheet.visible || personSheet.visible || teamSheet.visible || earlier.visible

    onCoveredChanged: news = ""

    EventDesk {
        id: desk
        eventId: root.eventId
    }

    PeopleList {
        id: people
        eventId: root.eventId
        search: search.displayText
    }

    TopBar {
        id: bar
        visible: !root.covered
        title: root.eventId ? desk.name : qsTr("Everyone")
        subtitle: Viewport.portrait ? "" : desk.summary

        BigButton {
            objectName: "editEvent"
            visible: root.eventId !== ""
            text: qsTr("Edit")
            iconName: "edit"
            onClicked: eventSheet.edit(root.eventId)
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !root.covered
        spacing: Theme.gap

        PlainLabel {
            Layout.fillWidth: true
            visible: Viewport.portrait && text !== ""
            text: desk.summary
            size: 15
            quiet: true
        }

        GridLayout {
            columns: Viewport.portrait ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Item {
                Layout.fillWidth: Viewport.portrait
                implicitWidth: 624
                implicitHeight: Theme.target
                visible: root.eventId !== ""

                SegmentedSwitch {
                    objectName: "eventTab"
                    width: parent.width
                    values: ["people", "teams", "matches"]
                    labels: [qsTr("People · %1").arg(people.total), qsTr("Teams · %1").arg(desk.teams.count),
                             qsTr("Matches · %1").arg(desk.matches.count)]
                    value: root.tab
                    onChosen: value => root.tab = value
                }
            }

            TextBox {
                id: search
                objectName: "rosterSearch"
                Layout.fillWidth: true
                visible: root.tab === "people"
                iconName: "search"
                placeholderText: qsTr("Search by name, group or team")
            }
        }

        InlineNotice {
            objectName: "eventNews"
            Layout.fillWidth: true
            text: desk.problem || people.problem || root.news
            alarm: text !== root.news
        }

        RosterGrid {
            id: peopleGrid
            objectName: "people"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === "people"
            model: people.rows
            emptyText: people.search ? qsTr("No one here matches that.")
                                     : qsTr("No one is here yet. Import the sign-up sheet, or add people one by one.")
            delegate: ListCard {
                required property string personId
                required property string name
                required property string summary
                required property string colour

                objectName: `person-${name}`
                width: peopleGrid.cardWidth
                text: name
                detail: summary
                stripe: colour
                onClicked: personSheet.edit(personId)
            }
        }

        RosterGrid {
            id: teamGrid
            objectName: "teams"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === "teams"
            model: desk.teams
            emptyText: qsTr("No teams yet. A roster’s Team column makes them too.")
            delegate: ListCard {
                required property string name
                required property string summary
                required property string colour

                objectName: `team-${name}`
                width: teamGrid.cardWidth
                text: name
                detail: summary
                stripe: colour
                iconName: "edit"
                onClicked: teamSheet.edit(name, colour)
            }
        }

        RosterGrid {
            id: matchGrid
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === "matches"
            columns: Viewport.portrait ? 1 : 2
            model: desk.matches
            emptyText: qsTr("No matches have been played at this event.")
            delegate: ListCard {
                required property string matchId
                required property string name
                required property string summary
                required property bool finished

                objectName: `match-${name}`
                width: matchGrid.cardWidth
                text: name
                detail: summary
                iconName: finished ? "book" : "play"
                onClicked: {
                    if (finished)
                        Screens.open("review", {matchId: matchId});
                    else if (desk.putOnField(matchId))
                        Screens.reset("field", {});
                }
            }
        }

        RosterFoot {
            name: "eventMatch"
            text: qsTr("New match")
            iconName: "swords"
            onClicked: Screens.open("setup", {eventId: root.eventId})

            BigButton {
                objectName: "importRoster"
                width: Viewport.portrait ? 210 : 280
                height: Theme.primaryTarget
                visible: root.tab === "people"
                text: qsTr("Import a roster")
                iconName: "document"
                onClicked: Screens.open("rosterImport", {eventId: root.eventId})
            }

            Column {
                width: Viewport.portrait ? 210 : 280
                visible: root.tab === "people"
                spacing: Theme.gap

                BigButton {
                    objectName: "addPerson"
                    width: parent.width
                    height: root.eventId ? Theme.target : Theme.primaryTarget
                    text: qsTr("Add a person")
                    iconName: "plus"
                    onClicked: personSheet.edit("")
                }

                BigButton {
                    objectName: "addEarlier"
                    width: parent.width
                    visible: root.eventId !== ""
                    text: qsTr("Earlier people")
                    iconName: "people"
                    onClicked: earlier.open()
                }
            }

            BigButton {
                objectName: "eventSheets"
                width: 280
                height: Theme.primaryTarget
                visible: root.tab === "matches"
                text: qsTr("Standings")
                detail: qsTr("And sheets to print")
                iconName: "export"
                onClicked: Screens.open("standings", {eventId: root.eventId})
            }

            BigButton {
                objectName: "addTeam"
                width: 280
                height: Theme.primaryTarget
                visible: root.tab === "teams"
                text: qsTr("Add a team")
                iconName: "plus"
                onClicked: teamSheet.edit("", desk.freeColour())
            }
        }
    }

    EventSheet {
        id: eventSheet
        anchors.fill: parent
        onRemoved: Screens.back()
    }

    PersonSheet {
        id: personSheet
        anchors.fill: parent
        desk: desk
    }

    EventTeamSheet {
        id: teamSheet
        anchors.fill: parent
        desk: desk
    }

    EarlierPeopleSheet {
        id: earlier
        anchors.fill: parent
        eventId: root.eventId
    }
}
