import QtQuick
import LayOn

// Someone whom the call names, with how to say the name.
Card {
    id: root

    required property HeraldPersonFace face
    readonly property string sayings: face.pronunciation + (face.pronunciation && face.pronouns ? " · " : "") + face.pronouns

    Rectangle {
        id: crest
        width: 84
        height: root.height
        radius: root.radius
        color: Theme.tincture(root.face.tincture)

        Rectangle {
            x: crest.width - width
            width: root.radius
            height: crest.height
            color: crest.color
        }

        PieceImage {
            anchors.centerIn: parent
            visible: root.face.kind !== ""
            team: root.face.team
            kind: root.face.kind
            tincture: root.face.tincture
            size: 68
            plate: true
            roundPlate: true
        }

        TeamShield {
            anchors.centerIn: parent
            visible: root.face.kind === ""
            team: root.face.team
            tincture: root.face.tincture
            size: 64
        }
    }

    Column {
        id: words
        x: crest.width + Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x - Theme.gap

        Caption {
            width: words.width
            text: root.face.role
            maximumLineCount: 1
        }

        NameLabel {
            width: words.width
            height: 44
            text: root.face.name
            size: 24
        }

        Row {
            visible: root.sayings !== ""
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: "say"
                color: Theme.text
            }

            NameLabel {
                width: words.width - 28
                height: 38
                text: root.sayings
                size: 20
                leastSize: 14
                serif: false
            }
        }
    }
}
