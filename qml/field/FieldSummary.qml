pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// How each team stands, in one line. The one whose turn it is has its name on its colour.
RaisedButton {
    id: root

    required property FieldController field

    objectName: "summary"
    text: qsTr("The trays, the herald and the match")

    Repeater {
        model: root.width > Theme.target ? [root.field.whiteTray, root.field.blackTray] : []

        Rectangle {
            id: team

            required property TrayFace modelData
            required property int index
            readonly property color ink: modelData.hasTurn ? Theme.textOn(modelData.livery) : Theme.text

            x: 2 + index * width
            y: 2
            width: (root.width - 36) / 2
            height: 46
            radius: 8
            color: modelData.hasTurn ? modelData.livery.field : "transparent"

            TeamShield {
                x: 2
                y: 7
                worn: team.modelData.livery
                size: 32
            }

            NameLine {
                x: 38
                y: 2
                width: team.width - x - 2
                height: 24
                name: team.modelData.name
                size: 18
                leastSize: 16
                color: team.ink
            }

            NameDetail {
                x: 38
                y: 25
                width: team.width - x - 2
                text: team.modelData.standing
                color: team.ink
            }
        }
    }

    Icon {
        x: root.width > Theme.target ? parent.width - width - 4 : (parent.width - width) / 2
        anchors.verticalCenter: parent.verticalCenter
        name: "down"
    }
}
