pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// An occasion's people, teams and matches; with none, everyone in the archive.
ScreenPage {
    id: root

    enum Tab { People, Teams, Matches }

    property string occasionId
    // What the screen before has just done.
    property string news
    property int tab: OccasionScreen.People
    readonly property bool covered: occasionSheet.visible || personSheet.visible || teamSheet.visible || earlier.visible

    readonly property int lesserWidth: Viewport.compact ? Math.floor((foot.lesserRoom - 2 * Theme.gap) / 3) : Viewport.portrait ? 210 : 280
    readonly property int pairWidth: Math.min(280, Math.floor((foot.lesserRoom - Theme.gap) / 2))
    readonly property int lesserHeight: Viewport.compact ? Theme.target : Theme.primaryTarget

    onCoveredChanged: news = ""

    OccasionController {
        id: desk
        occasionId: root.occasionId
    }

    PeopleController {
        id: people
        occasionId: root.occasionId
        search: search.displayText
    }

    TopBar {
        id: bar
        visible: !root.covered
        title: root.occasionId ? desk.name : qsTr("Everyone")
        subtitle: Viewport.portrait ? "" : desk.summary

        BigButton {
            objectName: "signIn"
            visible: root.occasionId !== ""
            text: qsTr("Sign-in")
            iconName: "check"
            iconOnly: Viewport.narrow
            onClicked: Screens.open(Screens.SignIn, {occasionId: root.occasionId})
        }

        BigButton {
            objectName: "showIncidents"
            text: qsTr("Incidents")
            iconName: "warning"
            iconOnly: Viewport.narrow
            onClicked: Screens.open(Screens.Incidents, {occasionId: root.occasionId})
        }

        BigButton {
            objectName: "editEvent"
            visible: root.occasionId !== ""
            text: qsTr("Edit")
            iconName: "edit"
            iconOnly: Viewport.narrow
            onClicked: occasionSheet.edit(root.occasionId)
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
                implicitWidth: Viewport.compact ? 420 : 624
                implicitHeight: Theme.target
                visible: root.occasionId !== ""

                SegmentedSwitch {
                    objectName: "eventTab"
                    width: parent.width
                    keys: ["people", "teams", "matches"]
                    labels: [qsTr("People · %1").arg(people.total), qsTr("Teams · %1").arg(desk.teams.count),
                             qsTr("Matches · %1").arg(desk.matchCount)]
                    current: root.tab
                    onChosen: index => root.tab = index
                }
            }

            TextBox {
                id: search
                objectName: "rosterSearch"
                Layout.fillWidth: true
                visible: root.tab === OccasionScreen.People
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
            visible: root.tab === OccasionScreen.People
            model: people.rows
            emptyText: people.search ? qsTr("No one here matches that.")
                                     : qsTr("No one is here yet. Import the sign-up sheet, or add people one by one.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `person-${row.name}`
                width: peopleGrid.cardWidth
                text: row.name
                detail: row.summary
                stripe: row.livery
                onClicked: personSheet.edit(row.id)
            }
        }

        RosterGrid {
            id: teamGrid
            objectName: "teams"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === OccasionScreen.Teams
            model: desk.teams
            emptyText: qsTr("No teams yet. A roster’s Team column makes them too.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `team-${row.name}`
                width: teamGrid.cardWidth
                text: row.name
                detail: row.summary
                stripe: row.livery
                iconName: "edit"
                onClicked: teamSheet.edit(row.name, row.livery)
            }
        }

        RosterGrid {
            id: matchGrid
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.tab === OccasionScreen.Matches
            columns: Viewport.portrait ? 1 : 2
            model: desk.matches
            emptyText: qsTr("No matches have been played at this event.")
            delegate: ListCard {
                required property rosterRow row

                objectName: `match-${row.name}`
                width: matchGrid.cardWidth
                text: row.name
                detail: row.summary
                iconName: row.isTournament ? "crown" : row.done ? "book" : "play"
                onClicked: {
                    if (row.isTournament)
                        Screens.open(Screens.Tournament, {tournamentId: row.id});
                    else if (row.done)
                        Screens.open(Screens.Review, {matchId: row.id});
                    else if (desk.putOnField(row.id))
                        Screens.reset(App.screenOfMatch(), {});
                }
            }
        }

        RosterFoot {
            id: foot
            name: "eventMatch"
            text: qsTr("New match")
            iconName: "swords"
            onClicked: Screens.open(Screens.Setup, {occasionId: root.occasionId})

            BigButton {
                objectName: "importRoster"
                width: root.lesserWidth
                height: root.lesserHeight
                visible: root.tab === OccasionScreen.People
                text: qsTr("Import a roster")
                iconName: "document"
                onClicked: Screens.open(Screens.RosterImport, {occasionId: root.occasionId})
            }

            Grid {
                columns: Viewport.compact ? 2 : 1
                visible: root.tab === OccasionScreen.People
                spacing: Theme.gap

                BigButton {
                    objectName: "addPerson"
                    width: root.lesserWidth
                    height: root.occasionId ? Theme.target : root.lesserHeight
                    text: qsTr("Add a person")
                    iconName: "plus"
                    onClicked: personSheet.edit("")
                }

                BigButton {
                    objectName: "addEarlier"
                    width: root.lesserWidth
                    visible: root.occasionId !== ""
                    text: qsTr("Earlier people")
                    iconName: "people"
                    onClicked: earlier.open()
                }
            }

            BigButton {
                objectName: "eventSheets"
                width: root.pairWidth
                height: root.lesserHeight
                visible: root.tab === OccasionScreen.Matches
                text: qsTr("Standings")
                detail: qsTr("And sheets to print")
                iconName: "export"
                onClicked: Screens.open(Screens.Standings, {occasionId: root.occasionId})
            }

            BigButton {
                objectName: "newTournament"
                width: root.pairWidth
                height: root.lesserHeight
                visible: root.tab === OccasionScreen.Matches
                text: qsTr("New tournament")
                iconName: "crown"
                onClicked: {
                    Screens.returnWith({occasionId: root.occasionId, tab: root.tab});
                    Screens.open(Screens.Draw, {occasionId: root.occasionId});
                }
            }

            BigButton {
                objectName: "addTeam"
                width: Viewport.narrow ? parent.width : 280
                height: root.lesserHeight
                visible: root.tab === OccasionScreen.Teams
                text: qsTr("Add a team")
                iconName: "plus"
                onClicked: teamSheet.edit("", desk.freeColour())
            }
        }
    }

    OccasionSheet {
        id: occasionSheet
        anchors.fill: parent
        onRemoved: Screens.back()
    }

    PersonSheet {
        id: personSheet
        anchors.fill: parent
        desk: desk
    }

    TeamSheet {
        id: teamSheet
        anchors.fill: parent
        desk: desk
    }

    EarlierPeopleSheet {
        id: earlier
        anchors.fill: parent
        occasionId: root.occasionId
    }
}
