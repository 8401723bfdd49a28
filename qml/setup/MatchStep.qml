import QtQuick
import LayOn

// The game, the event, and how the match is to be played and won.
Item {
    id: root

    required property SetupController setup
    readonly property MatchForm form: setup.match
    readonly property real columnWidth: Viewport.compact ? (options.innerWidth + Theme.gap) / particulars.columns - Theme.gap
                                      : Viewport.portrait ? (width - Theme.gap) / 2 : 420

    signal sheetWanted(name: string)
    signal ruleWanted(number: string)

    Grid {
        id: particulars
        parent: Viewport.compact ? options.slot : root
        columns: Viewport.portrait !== Viewport.compact ? 2 : 1
        spacing: Theme.gap

        Column {
            spacing: Theme.gap

            GameTile {
                objectName: "chooseGame"
                width: root.columnWidth
                game: GameCatalog.game(root.form.game)
                spots: root.form.spots
                hint: qsTr("Change game…")
                onClicked: root.sheetWanted("game")
            }

            PickButton {
                objectName: "editPosition"
                width: root.columnWidth
                caption: qsTr("Starting position")
                placeholder: root.form.hasOwnPosition ? qsTr("Your own") : qsTr("The usual array")
                iconName: "edit"
                onClicked: root.sheetWanted("position")
            }
        }

        Column {
            spacing: Theme.gap

            PickButton {
                objectName: "chooseEvent"
                width: root.columnWidth
                height: 68
                caption: qsTr("Event")
                value: root.form.occasionName
                placeholder: qsTr("None")
                onClicked: root.sheetWanted("occasion")
            }

            DraftBox {
                objectName: "title"
                width: root.columnWidth
                label: qsTr("Title")
                placeholderText: qsTr("Optional")
                value: root.form.title
                onTextEdited: root.form.setTitle(text)
            }

            Card {
                width: root.columnWidth
                height: 102

                Caption {
                    x: Theme.padding
                    y: 9
                    text: qsTr("The field is needed at")
                }

                Stepper {
                    objectName: "finishBy"
                    x: Theme.margin
                    y: 34
                    width: parent.width - 2 * x
                    label: qsTr("time to finish by")
                    value: root.setup.finishBy ? 1 : 0
                    text: root.setup.finishBy || qsTr("No limit")
                    onChosen: next => root.setup.moveFinish(next > value)
                }
            }
        }
    }

    OptionEditor {
        id: options
        x: Viewport.portrait || Viewport.compact ? 0 : particulars.width + Theme.margin
        y: Viewport.portrait && !Viewport.compact ? particulars.height + Theme.margin : 0
        width: root.width - x
        height: root.height - y
        slotHeight: Viewport.compact ? particulars.height : 0
        game: root.form.game
        values: root.form.options
        lengths: root.form.lengths
        onChosen: (name, value) => root.form.setOption(name, value)
        onRuleWanted: number => root.ruleWanted(number)

        StartAfreshButton {
            width: parent.width
            visible: Viewport.compact
            setup: root.setup
        }
    }
}
