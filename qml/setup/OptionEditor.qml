pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Every house option of a game, before the match or during it. It changes nothing itself.
ScrollColumn {
    id: root

    required property string game
    // From an option's name to its value, as in the record. One that is left out has its default.
    required property var values
    property bool inPlay: false
    // Before the match: from each way of winning to how long it takes.
    property var lengths: null
    // Room for something else, after the option that decides the match.
    readonly property Item slot: slot
    property alias slotHeight: slot.height

    readonly property var cards: GameCatalog.optionsOf(game)

    signal chosen(name: string, value: string)
    signal ruleWanted(number: string)

    objectName: "options"

    Repeater {
        model: root.cards.filter(option => option.decidesMatch)

        OptionQuestion {
            required property optionCard modelData

            width: root.innerWidth
            option: modelData
            lengths: root.lengths
            value: root.values[option.name] ?? option.standard
            onChosen: value => root.chosen(option.name, value)
            onRuleWanted: root.ruleWanted(option.rule)
        }
    }

    Item {
        id: slot
        width: root.innerWidth
    }

    Repeater {
        model: root.cards.filter(option => !option.decidesMatch)

        OptionRow {
            required property optionCard modelData

            width: root.innerWidth
            game: root.game
            option: modelData
            value: root.values[option.name] ?? option.standard
            settled: root.inPlay && option.beforePlayOnly
            onChosen: value => root.chosen(option.name, value)
            onRuleWanted: root.ruleWanted(option.rule)
        }
    }
}
