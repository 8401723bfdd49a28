import QtQuick
import LayOn

// An answer, or a flat card if it is only there to be read.
Item {
    id: root

    required property MarshalTileFace face
    property alias size: caption.size
    property alias stacked: caption.stacked

    objectName: `marshal-${face.name}`
    implicitHeight: caption.implicitHeight + 2 * Theme.margin

    Card {
        anchors.fill: parent
        visible: !root.face.isAnswer
        Accessible.role: Accessible.StaticText
        Accessible.name: root.face.label
        Accessible.description: root.face.detail
    }

    RaisedButton {
        id: button
        anchors.fill: parent
        visible: root.face.isAnswer
        text: root.face.label
        selected: root.face.isChosen && !closed
        closed: root.face.refusal !== ""
        Accessible.description: root.face.refusal || root.face.detail
        onClicked: root.face.choose()
        onRefused: root.face.choose()
    }

    MarshalCaption {
        id: caption
        x: Theme.margin + 2
        y: Theme.margin - 1 + button.sunk
        width: root.width - 2 * x
        height: root.height - 2 * Theme.margin
        face: root.face
        ink: button.ink
    }
}
