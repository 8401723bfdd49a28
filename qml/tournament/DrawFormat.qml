pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A new tournament's format, fields, tie-breaks and title.
ScrollColumn {
    id: root

    required property DrawController plan
    readonly property string title: titleBox.displayText

    objectName: "formats"

    EvenGrid {
        id: grid
        width: root.innerWidth
        count: columns
        columns: Viewport.narrow ? 1 : 2

        Repeater {
            model: root.plan.formats.length

            ChoiceTile {
                required property int index
                readonly property choice format: root.plan.formats[index]

                objectName: `format-${format.key}`
                width: grid.cellWidth
                text: format.label
                detail: format.detail
                selected: format.isOn
                Accessible.checkable: true
                onClicked: root.plan.chooseFormat(format.value)
            }
        }
    }

    SettingRow {
        width: root.innerWidth
        title: qsTr("Fields")
        detail: qsTr("How many matches can be played at once.")

        Stepper {
            objectName: "fields"
            label: qsTr("Fields")
            value: root.plan.fields
            least: 1
            most: 32
            onChosen: value => root.plan.fields = value
        }
    }

    SettingRow {
        width: root.innerWidth
        visible: root.plan.tieBreaks.length > 1
        title: qsTr("Tie-breaks, in order")
        detail: qsTr("Tap one to move it forward.")

        Grid {
            columns: root.innerWidth < 900 ? 1 : 3
            spacing: Theme.gap

            Repeater {
                model: root.plan.tieBreaks

                BigButton {
                    required property int index
                    required property choice modelData

                    objectName: `tieBreak-${modelData.key}`
                    width: 200
                    text: qsTr("%1. %2").arg(index + 1).arg(modelData.label)
                    onClicked: root.plan.raiseTieBreak(index)
                }
            }
        }
    }

    SettingRow {
        width: root.innerWidth
        visible: root.plan.tieBreaks.length > 0
        title: qsTr("If still level for first place")
        detail: qsTr("Lower places go by the seeding.")

        SegmentedSwitch {
            objectName: "lastResort"
            keys: ["seeding", "match"]
            labels: [qsTr("The seeding"), qsTr("A match")]
            current: root.plan.hasDecider ? 1 : 0
            onChosen: index => root.plan.hasDecider = index === 1
        }
    }

    TextBox {
        id: titleBox
        objectName: "tournamentTitle"
        width: root.innerWidth
        placeholderText: qsTr("A title, if it has one")
    }
}
