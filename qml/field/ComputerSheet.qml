pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The computer in place of a leader, and its hint.
Sheet {
    id: root

    required property ComputerController computer
    required property FieldController field

    objectName: "computerSheet"
    title: qsTr("Computer")
    subtitle: qsTr("It records a team's moves and choices, at level 1 to 5. You record any fights.")

    ScrollColumn {
        id: column

        objectName: "computerParts"
        anchors.fill: parent
        widest: 720

        Repeater {
            model: Array.of(root.field.whiteTray, root.field.blackTray)

            Column {
                id: team

                required property TrayFace modelData

                spacing: 4

                NameLabel {
                    width: column.innerWidth
                    name: team.modelData.name
                    maximumLineCount: 1
                }

                LevelSwitch {
                    objectName: `level-${team.modelData.livery.teamKey}`
                    width: column.innerWidth
                    offersPerson: true
                    level: team.modelData.livery.white ? root.computer.whiteLevel : root.computer.blackLevel
                    onLevelChosen: level => root.computer.setLevel(team.modelData.livery.white, level)
                }
            }
        }

        BigButton {
            objectName: "hint"
            width: parent.width
            leastHeight: 72
            text: qsTr("Show a hint")
            detail: qsTr("For whoever is to choose now")
            closed: !root.computer.canHint
            reason: qsTr("No leader has a choice to make")
            onClicked: {
                root.computer.askForHint();
                root.dismiss();
            }
        }
    }
}
