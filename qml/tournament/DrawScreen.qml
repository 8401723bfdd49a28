pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// A new tournament: who enters, the format, and the game.
ScreenPage {
    id: root

    enum Step { Entrants, Format, Game }

    required property string occasionId
    property int step: DrawScreen.Entrants

    DrawController {
        id: plan
        occasionId: root.occasionId
    }

    TopBar {
        id: bar
        objectName: "drawBar"
        title: Viewport.compact || Viewport.portrait ? "" : qsTr("New tournament")

        SegmentedSwitch {
            objectName: "drawStep"
            width: Viewport.narrow ? bar.width - Theme.target - Theme.gap : 480
            keys: ["entrants", "format", "game"]
            labels: [qsTr("Entrants"), qsTr("Format"), qsTr("Game")]
            current: root.step
            onChosen: index => root.step = index
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        spacing: Theme.gap

        InlineNotice {
            objectName: "drawProblem"
            Layout.fillWidth: true
            text: plan.problem
        }

        DrawEntrants {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.step === DrawScreen.Entrants
            plan: plan
        }

        DrawFormat {
            id: format
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.step === DrawScreen.Format
            plan: plan
        }

        BigButton {
            objectName: "chooseGame"
            Layout.fillWidth: true
            visible: root.step === DrawScreen.Game
            text: qsTr("%1. Change…").arg(GameCatalog.game(plan.game).title)
            onClicked: games.open()
        }

        OptionEditor {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.step === DrawScreen.Game
            game: plan.game
            values: plan.options
            onChosen: (name, value) => plan.setOption(name, value)
            onRuleWanted: number => rulebook.showRule(number)
        }

        RosterFoot {
            id: foot
            name: "makeDraw"
            text: qsTr("Make the draw")
            iconName: Viewport.low ? "" : "dice"
            onClicked: {
                const id = plan.draw(format.title);
                if (id)
                    Screens.replace(Screens.Tournament, {tournamentId: id});
            }

            PlainLabel {
                objectName: "drawSummary"
                width: foot.lesserRoom
                bottomPadding: Viewport.narrow ? 0 : Theme.margin
                text: plan.summary
                size: Viewport.compact ? 16 : 20
            }
        }
    }

    GameSheet {
        id: games
        anchors.fill: parent
        game: plan.game
        onChosen: name => plan.chooseGame(name)
    }

    RulebookSheet {
        id: rulebook
        anchors.fill: parent
    }
}
