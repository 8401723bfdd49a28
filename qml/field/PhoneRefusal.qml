import QtQuick
import LayOn

// Why a tap did nothing, as high as its words. They are also its Close button.
Card {
    id: root

    required property string why
    required property string rule

    signal ruleWanted
    signal dismissed

    objectName: "refusal"
    implicitHeight: Math.max(Theme.target, words.height + 4)
    tinted: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: why

    Tappable {
        id: close
        objectName: "refusal-close"
        width: root.width - (root.rule ? Theme.target : 0)
        height: root.height
        text: qsTr("Close")
        onClicked: root.dismissed()

        PlainLabel {
            id: words
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: close.width - x - 4
            text: root.why
            size: 15
            bold: true
            lineHeight: 0.9
        }
    }

    BigButton {
        objectName: "refusal-rule"
        x: close.width
        height: root.height
        visible: root.rule !== ""
        text: qsTr("Rule %1").arg(root.rule)
        iconName: "book"
        iconOnly: true
        onClicked: root.ruleWanted()
    }
}
