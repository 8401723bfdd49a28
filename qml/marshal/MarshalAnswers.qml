pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The ways to answer a question: its tiles, and whatever else its part calls for.
Item {
    id: root

    required property MarshalController desk
    required property ClockFace clock
    readonly property MarshalPageFace page: desk.page
    readonly property bool hasTiles: page.sections.count > 0
    readonly property bool isSideBySide: page.part === MarshalPageFace.People && width > height && width > 600

    // Over or beside the tiles it takes only what it needs; with none, all the room.
    readonly property real partWidth: isSideBySide && hasTiles ? Math.round(width * 0.55) : width
    readonly property real partHeight: {
        switch (page.part) {
        case MarshalPageFace.Menu:
        case MarshalPageFace.Tiles: return 0;
        case MarshalPageFace.Words: return Viewport.compact ? Theme.target : 64;
        case MarshalPageFace.Clock: return Viewport.compact ? 62 : 104;
        default: return hasTiles && !isSideBySide ? Math.round(height * 0.6) : height;
        }
    }

    function partFor(part: int): Component {
        switch (part) {
        case MarshalPageFace.Words: return words;
        case MarshalPageFace.People: return people;
        case MarshalPageFace.Log: return log;
        case MarshalPageFace.Options: return options;
        case MarshalPageFace.Clock: return clockHead;
        case MarshalPageFace.Rulebook: return rulebook;
        case MarshalPageFace.Settings: return settings;
        default: return null;
        }
    }

    Lazy {
        width: root.partWidth
        height: root.partHeight
        component: root.partFor(root.page.part)
    }

    MarshalTiles {
        x: root.isSideBySide ? root.partWidth + Theme.padding : 0
        y: root.isSideBySide || root.partHeight === 0 ? 0 : root.partHeight + Theme.margin
        width: root.width - x
        height: root.height - y
        visible: root.hasTiles
        desk: root.desk
    }

    Component {
        id: words

        MarshalWords {
            onGiven: text => root.desk.giveText(text)
        }
    }

    Component {
        id: people

        PersonPicker {
            occasionId: root.page.occasionId
            team: root.page.team
            placed: root.page.placed
            toFight: GameCatalog.game(root.page.game).hasCombats
            closedNames: root.desk.closedNames
            remembers: !root.page.practice
            onPicked: name => root.desk.giveText(name)
        }
    }

    Component {
        id: log

        ScrollList {
            objectName: "log"
            spacing: 4
            model: root.page.log
            delegate: MatchLogRow {
                width: ListView.view.width
                tappable: root.page.takesSteps
                onClicked: root.desk.tapStep(row.step)
            }
        }
    }

    Component {
        id: options

        OptionEditor {
            game: root.page.game
            values: root.page.options
            inPlay: true
            onChosen: (name, value) => root.desk.setOption(name, value)
            onRuleWanted: number => root.desk.showRule(number)
        }
    }

    Component {
        id: clockHead

        PromptHead {
            objectName: "marshal-clockHead"
            clock: root.clock
            title: qsTr("Add time, or restart it")
        }
    }

    Component {
        id: rulebook

        Rulebook {
            rule: root.page.rule
        }
    }

    Component {
        id: settings

        ScrollColumn {
            objectName: "settingRows"

            SettingsPanel {
                width: parent.width
            }
        }
    }
}
