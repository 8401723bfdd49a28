pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Which checks an occasion uses.
Sheet {
    id: root

    required property SignInController signIn

    objectName: "checksSheet"
    title: qsTr("What does this event check?")
    subtitle: qsTr("Whoever lacks one of these is passed over. Lay On knows no kingdom’s rules.")

    ScrollColumn {
        id: body
        objectName: "checksInUse"
        width: parent.width
        height: foot.y - Theme.gap

        EvenGrid {
            id: grid
            width: body.innerWidth
            count: columns
            columns: Viewport.narrow ? 1 : 2

            Repeater {
                model: root.signIn.checks.length

                ChoiceTile {
                    required property int index
                    readonly property choice check: root.signIn.checks[index]

                    objectName: `use-${check.key}`
                    width: grid.cellWidth
                    leastHeight: Viewport.compact ? Theme.target : 96
                    text: check.label
                    detail: check.detail
                    selected: check.isOn
                    Accessible.checkable: true
                    onClicked: root.signIn.toggleInUse(check.value)
                }
            }
        }
    }

    RosterFoot {
        id: foot
        anchors.bottom: parent.bottom
        width: parent.width
        name: "keepChecks"
        text: qsTr("Use these")
        iconName: "check"
        onClicked: {
            root.signIn.keepChecks();
            root.close();
        }
    }
}
