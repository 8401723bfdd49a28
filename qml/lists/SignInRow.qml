pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One person, and a button for each check that is due. Where there is no room beside the name, they go under it.
Item {
    id: root

    required property SignInController signIn
    required property entrantRow row

    readonly property bool stacked: width < 1100
    readonly property int across: Viewport.narrow ? 4 : 7
    readonly property int buttonWidth: stacked ? Math.floor((width + 4) / across) - 4 : 108

    signal detailsWanted

    height: buttons.y + buttons.height

    component Toggle: RaisedButton {
        id: toggle

        property string iconName: "check"

        width: root.buttonWidth
        height: root.stacked ? 60 : card.height
        Accessible.checkable: true
        Accessible.role: Accessible.CheckBox
        Accessible.onToggleAction: activate()

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height / 2 - 23
            name: toggle.selected ? toggle.iconName : "minus"
            size: 22
            color: toggle.selected ? toggle.ink : Theme.hairline
        }

        PlainLabel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height / 2 + 1
            text: toggle.text
            size: 15
            bold: true
            color: toggle.ink
        }
    }

    ListCard {
        id: card
        objectName: `entrant-${root.row.name}`
        width: root.stacked ? root.width : buttons.x - Theme.gap
        height: root.stacked ? 72 : 84
        text: root.row.name
        detail: root.row.summary
        iconName: root.row.isReady ? "check" : ""
        fill: root.row.isReady ? Theme.card : Theme.ground
        onClicked: root.detailsWanted()
    }

    Grid {
        id: buttons
        x: root.stacked ? 0 : root.width - root.across * (root.buttonWidth + spacing) + spacing
        y: root.stacked ? card.height + spacing : 0
        columns: root.across
        spacing: 4

        Repeater {
            model: root.row.checks.length

            Toggle {
                required property int index
                readonly property choice check: root.row.checks[Math.min(index, root.row.checks.length - 1)] ?? root.signIn.checks[0]

                objectName: `${check.key}-${root.row.name}`
                text: check.label
                selected: check.isOn
                fill: selected ? Theme.go : Theme.card
                ink: selected ? Theme.white : Theme.text
                Accessible.description: check.detail
                onClicked: root.signIn.setChecked(root.row.id, check.value, !selected)
            }
        }

        Toggle {
            objectName: `withdrawn-${root.row.name}`
            text: qsTr("Withdrawn")
            iconName: "exit"
            selected: root.row.hasWithdrawn
            fill: selected ? Theme.alarm : Theme.ground
            ink: selected ? Theme.white : Theme.quietText
            onClicked: root.signIn.setWithdrawn(root.row.id, !selected)
        }
    }
}
