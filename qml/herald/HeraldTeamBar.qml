import QtQuick
import LayOn

Rectangle {
    id: root

    required property HeraldTeamFace face
    readonly property color ink: Theme.textOn(face.livery)

    objectName: `heraldTeam-${face.livery.teamKey}`
    radius: Theme.radius
    color: face.livery.field

    TeamShield {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        worn: root.face.livery
        plate: false
    }

    NameLabel {
        x: 58
        width: figures.x - x - Theme.gap
        height: root.height
        name: root.face.name
        size: 26
        color: root.ink
    }

    Column {
        id: figures
        x: root.width - width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter

        PlainLabel {
            anchors.right: parent.right
            text: root.face.standing
            bold: true
            color: root.ink
        }

        PlainLabel {
            anchors.right: parent.right
            visible: text !== ""
            text: root.face.progress
            size: 15
            color: root.ink
        }
    }
}
