import QtQuick
import LayOn

// Why something was not done. It stays until it is dismissed.
Card {
    id: root

    // Further buttons.
    default property alias buttons: more.data
    property string text

    signal dismissed

    // Where it is narrow, the further buttons go under the words.
    readonly property bool stacked: Viewport.narrow && more.width > 0
    readonly property real wordsHeight: Math.max(label.height, Theme.target) + 2 * Theme.margin

    implicitHeight: wordsHeight + (stacked ? Theme.target + Theme.margin : 0)
    z: 20
    tinted: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    data: [
        Blocker {
            anchors.fill: parent
        },
        Icon {
            id: icon
            x: Theme.padding
            y: Math.round((root.wordsHeight - height) / 2)
            name: "warning"
            size: 28
        },
        PlainLabel {
            id: label
            x: icon.x + icon.width + Theme.margin
            width: (root.stacked ? dismiss.x : more.x) - Theme.margin - x
            y: Math.round((root.wordsHeight - height) / 2)
            text: root.text
            maximumLineCount: Viewport.narrow ? 24 : 12
        },
        Row {
            id: more
            x: (root.stacked ? root.width : dismiss.x) - width - Theme.gap
            y: root.stacked ? root.wordsHeight : dismiss.y
            spacing: Theme.gap
        },
        BigButton {
            id: dismiss
            objectName: `${root.objectName}-close`
            anchors.right: parent.right
            anchors.margins: Theme.margin
            y: Math.round((root.wordsHeight - height) / 2)
            text: qsTr("Close")
            iconName: "close"
            iconOnly: true
            onClicked: {
                Taps.guard();
                root.dismissed();
            }
        }
    ]
}
