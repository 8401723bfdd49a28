import QtQuick
import LayOn

SettingRow {
    id: root

    required property string game
    required property optionCard option
    required property string value
    // It can no longer be changed.
    property bool settled: false
    readonly property string valueLabel: GameCatalog.valueLabel(option.name, value)

    signal chosen(value: string)
    signal ruleWanted

    title: option.title
    detail: option.meaning

    SegmentedSwitch {
        objectName: `option-${root.option.name}`
        width: 316
        visible: values.length > 0 && !root.settled
        values: Array.from(root.option.values)
        labels: Array.from(root.option.labels)
        value: root.value
        onChosen: value => root.chosen(value)
    }

    Stepper {
        objectName: `option-${root.option.name}`
        width: 316
        visible: root.option.values.length === 0 && !root.settled
        value: Number(root.value) || 0
        least: root.option.least
        most: root.option.most
        label: root.option.title
        text: root.valueLabel
        onChosen: next => root.chosen(String(GameCatalog.stepped(root.game, root.option.name, value, next > value)))
    }

    BigButton {
        objectName: `option-${root.option.name}-settled`
        width: 316
        visible: root.settled
        text: root.valueLabel
        closed: true
        reason: qsTr("settled before play")
        onRefused: root.ruleWanted()
    }

    RuleButton {
        objectName: `option-${root.option.name}-rule`
        width: 84
        rule: root.option.rule
        onClicked: root.ruleWanted()
    }
}
