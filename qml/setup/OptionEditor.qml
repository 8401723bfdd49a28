pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Every house option of a game, before the match or during it. It is at least 700 wide, and changes nothing itself.
ScrollColumn {
    id: root

    required property string game
    // From an option's name to its value, as in the record. One that is left out has its default.
    required property var values
    property bool inPlay: false

    signal chosen(name: string, value: string)
    signal ruleWanted(number: string)

    objectName: "options"

    Repeater {
        model: GameCatalog.optionsOf(root.game)

        Lazy {
            id: row

            required property optionCard modelData
            readonly property string value: root.values[modelData.name] ?? modelData.standard

            width: root.width
            component: modelData.decidesMatch ? question : setting

            Component {
                id: question

                OptionQuestion {
                    option: row.modelData
                    value: row.value
                    onChosen: value => root.chosen(option.name, value)
                    onRuleWanted: root.ruleWanted(option.rule)
                }
            }

            Component {
                id: setting

                OptionRow {
                    game: root.game
                    option: row.modelData
                    value: row.value
                    settled: root.inPlay && option.beforePlayOnly
                    onChosen: value => root.chosen(option.name, value)
                    onRuleWanted: root.ruleWanted(option.rule)
                }
            }
        }
    }
}
