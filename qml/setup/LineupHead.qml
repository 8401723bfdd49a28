pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Whose line-up is shown, over that team's leader, herald and bard.
Column {
    id: root

    required property SetupController setup

    readonly property LineupForm form: setup.lineup

    signal officeMarked

    spacing: Theme.gap

    Row {
        spacing: Theme.gap

        Repeater {
            model: [root.setup.white, root.setup.black]

            TeamTab {
                required property TeamForm modelData

                width: (root.width - Theme.gap) / 2
                form: modelData
                selected: root.form.showsWhite === form.livery.white
                onClicked: root.form.showTeam(form.livery.white)
            }
        }
    }

    Row {
        spacing: Theme.gap

        Repeater {
            model: root.form.offices.length

            PickButton {
                required property int index
                readonly property lineupPlace office: root.form.offices[index]

                objectName: `place-${office.key}`
                width: (root.width - 2 * Theme.gap) / 3
                caption: office.label
                value: office.fighter
                placeholder: qsTr("Unnamed")
                selected: root.form.marked.key === office.key
                onClicked: {
                    root.form.mark(office.key);
                    root.officeMarked();
                }
            }
        }
    }
}
