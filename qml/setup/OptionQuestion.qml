pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// An option that matters too much to be a row: each answer is a tile that says what it means.
Card {
    id: root

    required property optionCard option
    required property string value
    required property var lengths

    signal chosen(value: string)
    signal ruleWanted

    implicitHeight: tiles.y + tiles.height + Theme.margin
    tinted: true

    PlainLabel {
        x: Theme.padding
        anchors.verticalCenter: rule.verticalCenter
        width: rule.x - x
        text: root.option.title
        size: Viewport.compact ? 22 : 28
        bold: true
    }

    RuleButton {
        id: rule
        objectName: `option-${root.option.name}-rule`
        x: root.width - width - Theme.margin
        y: Theme.margin
        width: 84
        rule: root.option.rule
        onClicked: root.ruleWanted()
    }

    Grid {
        id: tiles
        x: Theme.margin
        y: rule.y + rule.height + Theme.gap
        columns: root.width < 600 ? 1 : Math.max(1, answers.count)
        spacing: Theme.gap

        Repeater {
            id: answers
            model: root.option.values

            ChoiceTile {
                required property string modelData
                required property int index

                objectName: `option-${root.option.name}-${modelData}`
                width: (root.width - 2 * Theme.margin + Theme.gap) / tiles.columns - Theme.gap
                leastHeight: tiles.columns > 1 ? 144 : Theme.target
                text: root.option.labels[index]
                // The line is there before its words are, so that nothing moves under a finger.
                detail: root.option.meanings[index] + (root.lengths ? `\n${root.lengths[modelData] ?? "…"}` : "")
                selected: modelData === root.value
                Accessible.checkable: true
                onClicked: root.chosen(modelData)
            }
        }
    }
}
