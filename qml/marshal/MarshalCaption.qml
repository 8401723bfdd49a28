import QtQuick
import LayOn

// What a tile says: its piece, shield or icon, its label, and its detail or why it is closed.
Item {
    id: root

    required property MarshalTileFace face
    property int size: 22
    property color ink: Theme.text
    // For a place of fixed height, where a long label has to give way.
    property bool compact: false
    // With the icon over the words, so that a row's labels line up however much each has to say.
    property bool stacked: false
    readonly property int pictureSize: face.piece.present || face.shield.present ? 48 : face.icon ? size + 6 : 0

    implicitHeight: stacked ? pictureSize + 4 + words.height : Math.max(pictureSize, words.height)

    PieceImage {
        anchors.verticalCenter: parent.verticalCenter
        piece: root.face.piece
        plate: Theme.night || root.face.isChosen
    }

    TeamShield {
        anchors.verticalCenter: parent.verticalCenter
        visible: worn.present
        worn: root.face.shield
        size: 48
    }

    Icon {
        y: root.stacked ? 0 : Math.round((root.height - height) / 2)
        name: root.face.icon
        size: root.size + 6
        color: root.ink
    }

    Column {
        id: words
        x: root.pictureSize > 0 && !root.stacked ? root.pictureSize + Theme.margin : 0
        y: root.stacked ? root.pictureSize + 4 : Math.round((root.height - height) / 2)
        width: root.width - x
        spacing: root.face.isName ? 0 : 2

        NameLabel {
            width: parent.width
            visible: root.face.isName || root.compact
            name: root.face.label
            size: root.size
            serif: root.face.isName
            leastSize: Viewport.compact ? 15 : 18
            maximumLineCount: root.compact && Viewport.compact && root.face.detail ? 1 : 2
            color: root.ink
            Accessible.ignored: !root.compact
        }

        PlainLabel {
            width: parent.width
            visible: !root.face.isName && !root.compact
            text: root.face.label
            size: root.size
            bold: true
            color: root.ink
            Accessible.ignored: true
        }

        NameDetail {
            width: parent.width
            visible: text !== "" && root.compact && Viewport.compact
            text: root.face.refusal || root.face.detail
            Accessible.ignored: false
        }

        PlainLabel {
            width: parent.width
            visible: text !== "" && !(root.compact && Viewport.compact)
            text: root.face.refusal || root.face.detail
            size: root.size > 24 ? 18 : 15
            color: root.ink
            Accessible.ignored: !root.compact
        }
    }
}
