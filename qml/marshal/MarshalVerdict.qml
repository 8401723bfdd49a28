import QtQuick
import LayOn

// At the foot of a page: what recording would do or which condition fails, and the button that records.
Item {
    id: root

    required property MarshalPageFace page
    readonly property MarshalTileFace primary: page.primary

    implicitHeight: primary.isAnswer ? Theme.primaryTarget : Theme.target
    visible: primary.isAnswer || page.verdict !== ""

    Card {
        x: button.visible && Theme.leftHand ? button.width + Theme.gap : 0
        width: root.width - (button.visible ? button.width + Theme.gap : 0)
        height: root.height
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
            maximumLineCount: 5
        }
    }

    BigButton {
        id: button
        objectName: `marshal-${root.primary.name}`
        x: Theme.leftHand ? 0 : root.width - width
        width: 280
        height: root.height
        visible: root.primary.isAnswer
        primary: true
        size: 32
        text: root.primary.label
        iconName: root.primary.icon
        closed: root.primary.refusal !== ""
        onClicked: root.primary.choose()
        onRefused: root.primary.choose()
    }
}
