pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Who plays a table game, and by which options.
Sheet {
    id: root

    enum Players { TwoPeople, AsWhite, AsBlack }

    property string game: "chess"
    property int players: PlayersSheet.TwoPeople
    property int level: 2
    property var options: ({})

    signal ruleWanted(number: string)

    function ask(name: string) {
        root.game = name;
        root.options = {};
        root.open();
    }

    objectName: "playersSheet"
    title: GameCatalog.game(game).title
    subtitle: GameCatalog.game(game).summary

    StartController {
        id: starter

        onStarted: Screens.reset(Screens.Table, {})
    }

    ScrollColumn {
        id: column

        objectName: "playersParts"
        width: parent.width - (Viewport.low ? start.width + Theme.gap : 0)
        height: parent.height - (Viewport.low ? 0 : start.height + Theme.gap)
        widest: 840

        SegmentedSwitch {
            objectName: "players"
            width: parent.width
            keys: ["two", "computer"]
            labels: [qsTr("Two people"), qsTr("The computer")]
            current: root.players === PlayersSheet.TwoPeople ? 0 : 1
            onChosen: index => root.players = index
        }

        Column {
            width: parent.width
            visible: root.players !== PlayersSheet.TwoPeople
            spacing: Theme.gap

            SegmentedSwitch {
                objectName: "side"
                width: parent.width
                keys: ["white", "black"]
                labels: [qsTr("I play White"), qsTr("I play Black")]
                current: root.players - 1
                onChosen: index => root.players = index + 1
            }

            Caption {
                text: qsTr("Its level: 1 is a beginner")
            }

            LevelSwitch {
                objectName: "level"
                width: parent.width
                level: root.level
                onLevelChosen: level => root.level = level
            }
        }

        Repeater {
            // A move clock is for a marshal to watch.
            model: Array.from(GameCatalog.optionsOf(root.game)).filter(option => option.name !== "move-seconds")

            OptionRow {
                required property optionCard modelData

                width: column.innerWidth
                game: root.game
                option: modelData
                value: root.options[option.name] ?? option.standard
                onChosen: value => root.options = Object.assign({}, root.options, {[option.name]: value})
                onRuleWanted: root.ruleWanted(option.rule)
            }
        }
    }

    BigButton {
        id: start

        objectName: "start"
        x: Viewport.low ? parent.width - width : (parent.width - width) / 2
        y: parent.height - height
        width: Viewport.low ? 180 : Math.min(parent.width, column.widest)
        primary: true
        text: qsTr("Play")
        iconName: "play"
        onClicked: starter.playAtTable(root.game, root.options, root.players === PlayersSheet.AsBlack ? root.level : 0,
                                       root.players === PlayersSheet.AsWhite ? root.level : 0)
    }

    StartProblem {
        starter: starter
    }
}
