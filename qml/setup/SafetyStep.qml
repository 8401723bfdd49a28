pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// 1.1 to 1.3 The combat style and the checklist, both of which go on record.
ScrollColumn {
    id: root

    required property MatchForm form
    readonly property int columns: Viewport.portrait ? 1 : 3
    readonly property real tileWidth: (innerWidth + Theme.gap) / columns - Theme.gap

    signal ruleWanted(number: string)

    objectName: "safety"

    PlainLabel {
        height: Viewport.compact ? 32 : Theme.target
        text: qsTr("How is it fought?")
        size: Viewport.compact ? 22 : 28
        bold: true
        verticalAlignment: Text.AlignVCenter
    }

    Grid {
        columns: root.columns
        spacing: Theme.gap

        Repeater {
            model: root.form.styles.length

            ChoiceTile {
                required property int index
                readonly property choice offered: root.form.styles[index]

                objectName: `style-${offered.key}`
                width: root.tileWidth
                leastHeight: Viewport.portrait ? 88 : 120
                text: offered.label
                detail: offered.detail
                selected: offered.isOn
                Accessible.checkable: true
                onClicked: root.form.chooseStyle(offered.value)
            }
        }
    }

    Item {
        width: root.innerWidth
        height: Theme.target + Theme.gap

        PlainLabel {
            anchors.verticalCenter: rule.verticalCenter
            text: qsTr("Before the first fight")
            size: Viewport.compact ? 22 : 28
            bold: true
        }

        RuleButton {
            id: rule
            objectName: "safety-rule"
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            rule: "1.1"
            onClicked: root.ruleWanted(rule.rule)
        }
    }

    Grid {
        columns: root.columns
        spacing: Theme.gap

        Repeater {
            model: root.form.checks.length

            ChoiceTile {
                required property int index
                readonly property choice offered: root.form.checks[index]

                objectName: `check-${offered.key}`
                width: root.tileWidth
                leastHeight: Viewport.portrait ? 88 : 120
                text: offered.label
                detail: offered.detail
                selected: offered.isOn
                Accessible.checkable: true
                Accessible.role: Accessible.CheckBox
                Accessible.onToggleAction: activate()
                onClicked: root.form.toggleCheck(offered.value)
            }
        }
    }
}
