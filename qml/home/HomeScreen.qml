import QtQuick
import LayOn

ScreenPage {
    id: root

    readonly property bool offersRematch: controller.matchId !== "" && !controller.unfinished && !controller.tournamentId
    readonly property bool sharesRow: controller.unfinished && controller.tournamentId !== ""
    readonly property bool isBare: !controller.matchId && !controller.tournamentId

    leavesOnBack: false
    onEnterPressed: newMatch.activate()

    HomeController {
        id: controller
        onFieldReady: Screens.reset(App.screenOfMatch(), {})
    }

    HomeBanner {
        id: banner
        x: Theme.margin + (Theme.leftHand && !Viewport.portrait ? menu.width + Theme.margin : 0)
        y: Theme.margin
        width: root.width - 2 * Theme.margin - (Viewport.portrait ? 0 : menu.width + Theme.margin)
        height: root.height - 2 * Theme.margin - (Viewport.portrait ? menu.height + Theme.margin : 0)
        home: controller
    }

    Flow {
        id: menu

        readonly property real half: (width - spacing) / 2
        // Five rows, of which the first two are for starting or continuing a match.
        readonly property int row: Math.floor((height + spacing) / 5 - spacing)

        x: Viewport.portrait || Theme.leftHand ? Theme.margin : root.width - width - Theme.margin
        y: root.height - height - Theme.margin
        width: Viewport.portrait ? root.width - 2 * Theme.margin : Viewport.low ? Math.round(root.width * 0.52) : 600
        height: Viewport.narrow ? Math.round(root.height * 0.47) : Viewport.portrait ? 648 : root.height - 2 * Theme.margin
        spacing: Theme.margin

        BigButton {
            objectName: "continueMatch"
            width: menu.width
            height: menu.row
            visible: controller.unfinished
            primary: true
            text: qsTr("Continue the match")
            iconName: "play"
            onClicked: controller.continueMatch()
        }

        BigButton {
            id: newMatch
            objectName: "newMatch"
            width: root.sharesRow ? menu.half : menu.width
            height: root.isBare ? 2 * menu.row + menu.spacing : menu.row
            primary: !controller.unfinished
            text: qsTr("New match")
            size: root.sharesRow ? tournament.size : Viewport.compact ? (root.isBare ? 40 : 26) : root.isBare ? 56 : 36
            detailSize: Viewport.compact ? 15 : 18
            detail: controller.unfinished && !root.sharesRow ? qsTr("The unfinished one stays in the archive.") : ""
            iconName: "swords"
            onClicked: Screens.open(Screens.Setup, {})
        }

        BigButton {
            id: tournament
            objectName: "tournament"
            width: newMatch.width
            height: menu.row
            visible: controller.tournamentId !== ""
            text: qsTr("Tournament")
            size: root.sharesRow ? (Viewport.compact ? 20 : 28) : Viewport.compact ? 26 : 36
            iconName: "crown"
            onClicked: Screens.open(Screens.Tournament, {tournamentId: controller.tournamentId})
        }

        BigButton {
            objectName: "rematch"
            width: menu.width
            height: menu.row
            visible: root.offersRematch
            text: qsTr("Rematch")
            size: Viewport.compact ? 26 : 36
            detailSize: Viewport.compact ? 15 : 18
            detail: qsTr("The same line-up. Sides can be swapped.")
            iconName: "swap"
            onClicked: Screens.open(Screens.Setup, {rematchOf: controller.matchId})
        }

        Grid {
            columns: 2
            spacing: menu.spacing

            HomeTile {
                objectName: "roster"
                width: menu.half
                height: menu.row
                text: qsTr("Roster")
                detail: qsTr("Events, teams and people. Import a sign-up sheet.")
                iconName: "people"
                onClicked: Screens.open(Screens.Roster, {})
            }

            HomeTile {
                objectName: "archive"
                width: menu.half
                height: menu.row
                text: qsTr("Archive")
                detail: qsTr("Replay any match, with its figures and reports.")
                iconName: "archive"
                onClicked: Screens.open(Screens.Archive, {})
            }

            HomeTile {
                objectName: "practise"
                width: menu.half
                height: menu.row
                text: qsTr("Practise")
                detail: qsTr("A first lesson, drills, and a sample match to watch.")
                iconName: "flag"
                onClicked: Screens.open(Screens.Practice, {})
            }

            HomeTile {
                objectName: "tableGames"
                width: menu.half
                height: menu.row
                text: qsTr("Table games")
                detail: qsTr("Chess and six others, for two or against the computer.")
                iconName: "dice"
                onClicked: Screens.open(Screens.Games, {})
            }

            HomeTile {
                objectName: "rulebook"
                width: menu.half
                height: menu.row
                text: qsTr("Rulebook")
                detail: qsTr("The rules of every game, and our rulings on them.")
                iconName: "book"
                onClicked: Screens.open(Screens.Rulebook, {})
            }

            HomeTile {
                objectName: "settings"
                width: menu.half
                height: menu.row
                text: qsTr("Settings")
                detail: qsTr("Day or night, sound, left or right hand.")
                iconName: "settings"
                onClicked: Screens.open(Screens.Settings, {})
            }
        }
    }

    Notice {
        objectName: "homeProblem"
        anchors.centerIn: parent
        width: Theme.noticeWidth
        visible: text !== ""
        text: controller.problem
        onDismissed: controller.problem = ""
    }
}
