pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A number moves in round steps, and a tap on it opens a pad for any other.
Column {
    id: root

    required property string game
    required property optionCard option
    required property string value
    // It can no longer be changed.
    property bool settled: false
    property bool showsPad: false
    readonly property string valueLabel: GameCatalog.valueLabel(option.name, value)

    readonly property int controlWidth: Math.min(316, width - 2 * Theme.margin - 92)

    signal chosen(value: string)
    signal ruleWanted

    spacing: 4
    onShowsPadChanged: Taps.guard()

    SettingRow {
        width: root.width
        title: root.option.title
        detail: root.option.meaning

        SegmentedSwitch {
            objectName: `option-${root.option.name}`
            width: root.controlWidth
            visible: keys.length > 0 && !root.settled
            keys: Array.from(root.option.values)
            labels: Array.from(root.option.labels)
            current: Array.from(keys).indexOf(root.value)
            onChosen: index => root.chosen(keys[index])
        }

        Stepper {
            objectName: `option-${root.option.name}`
            width: root.controlWidth
            visible: root.option.values.length === 0 && !root.settled
            value: Number(root.value) || 0
            least: root.option.least
            most: root.option.most
            label: root.option.title
            text: root.valueLabel
            tappable: true
            selected: root.showsPad
            onChosen: next => root.chosen(String(GameCatalog.stepped(root.game, root.option.name, value, next > value)))
            onTapped: root.showsPad = !root.showsPad
        }

        BigButton {
            objectName: `option-${root.option.name}-settled`
            width: root.controlWidth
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

    Lazy {
        id: pad
        width: root.width
        visible: active
        active: root.showsPad
        // The list scrolls to whatever has the focus, once it has made room.
        onYChanged: Qt.callLater(() => item?.forceActiveFocus()) // qmllint disable type
        component: NumberPad {
            objectName: `option-${root.option.name}-pad`
            label: root.option.inSeconds ? qsTr("Seconds") : qsTr("Number")
            refusal: digits ? GameCatalog.refusalOf(root.game, root.option.name, digits) : ""
            onChosen: number => {
                root.showsPad = false;
                root.chosen(String(number));
            }
        }
    }
}
