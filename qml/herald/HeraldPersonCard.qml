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
        color: root.face.livery.field

        Rectangle {
            x: crest.width - width
            width: root.radius
            height: crest.height
            color: crest.color
        }

        PieceImage {
            anchors.centerIn: parent
            piece: root.face.piece
            size: 68
            plate: true
            roundPlate: true
        }

        TeamShield {
            anchors.centerIn: parent
            visible: !root.face.piece.present
            worn: root.face.livery
            size: 64
        }
    }

    Column {
        id: words
        x: crest.width + Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x - Theme.gap

        NameDetail {
            width: words.width
            text: root.face.role
            size: 14
            bold: true
            font.capitalization: Font.AllUppercase
            Accessible.ignored: false
        }

        NameLabel {
            width: words.width
            height: 44
            name: root.face.name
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
