import QtQuick
import LayOn

// An entrant in the standings.
Card {
    id: root

    required property placeRow row
    property bool tappable: false

    signal tapped

    implicitHeight: words.height + 2 * Theme.margin

    PlainLabel {
        anchors.verticalCenter: parent.verticalCenter
        width: words.x
        text: root.row.place
        size: 28
        heavy: true
        horizontalAlignment: Text.AlignHCenter
    }

    Column {
        id: words
        x: 60
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x - Theme.gap

        PlainLabel {
            width: parent.width
            text: root.row.name
            size: 22
            serif: true
            bold: true
        }

        PlainLabel {
            width: parent.width
            text: Array.of(root.row.record, root.row.remark).filter(Boolean).join(Viewport.narrow ? "\n" : " · ")
            size: 16
        }
    }

    Tappable {
        objectName: `place-${root.row.name}`
        anchors.fill: parent
        visible: root.tappable
        text: `${root.row.place}. ${root.row.name}`
        Accessible.description: root.row.record
        onClicked: root.tapped()
    }
}
