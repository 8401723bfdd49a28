import QtQuick
import LayOn

// At the foot of a page: what recording would do or which condition fails, and the button that records.
Item {
    id: root

    required property MarshalPageFace page
    // The words go over the button, not beside it.
    property bool stacked: false
    readonly property MarshalTileFace primary: page.primary
    readonly property real buttonRoom: button.visible && !stacked ? button.width + Theme.gap : 0

    implicitHeight: primary.isAnswer ? Theme.primaryTarget : Theme.target
    visible: primary.isAnswer || page.verdict !== ""

    Card {
        x: Theme.leftHand ? root.buttonRoom : 0
        width: root.width - root.buttonRoom
        height: root.stacked ? button.y - Theme.gap : root.height
        tinted: true

        // It may hold a name or a note of any length.
        NameLabel {
            objectName: "marshal-verdict"
            anchors.fill: parent
            anchors.margins: 4
            anchors.leftMargin: Theme.padding
            anchors.rightMargin: Theme.padding
            text: root.primary.refusal ? qsTr("%1.").arg(root.primary.refusal) : root.page.verdict
            size: 18
            leastSize: 15
            serif: false
            lineHeight: 1
            maximumLineCount: root.stacked ? 16 : 5
        }
    }

    BigButton {
        id: button
        objectName: `marshal-${root.primary.name}`
        x: Theme.leftHand ? 0 : root.width - width
        y: root.height - height
        width: root.stacked ? root.width : Viewport.compact ? 150 : 280
        height: Theme.primaryTarget
        visible: root.primary.isAnswer
        primary: true
        size: Viewport.compact ? 20 : 32
        text: root.primary.label
        iconName: Viewport.compact ? "" : root.primary.icon
        closed: root.primary.refusal !== ""
        onClicked: root.primary.choose()
        onRefused: root.primary.choose()
    }
}
