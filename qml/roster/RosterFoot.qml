import QtQuick
import QtQuick.Layouts
import LayOn

// The foot of a roster screen or sheet: the lesser buttons (its children), and the primary one under the thumb.
Item {
    id: root

    default property alias buttons: lesser.data
    property alias name: primary.objectName
    property alias text: primary.text
    property alias iconName: primary.iconName
    property alias closed: primary.closed
    property alias reason: primary.reason

    // On a narrow screen the lesser buttons have a row of their own.
    readonly property real lesserRoom: Viewport.narrow ? width : width - primary.width - Theme.gap

    signal clicked

    Layout.fillWidth: true
    implicitHeight: Viewport.narrow && lesser.height > 0 ? lesser.height + Theme.gap + primary.height : Math.max(lesser.height, primary.height)

    data: [
        Flow {
            id: lesser
            x: Theme.leftHand ? root.width - width : 0
            y: Viewport.narrow ? 0 : root.height - height
            width: root.lesserRoom
            spacing: Theme.gap
            layoutDirection: Theme.leftHand ? Qt.RightToLeft : Qt.LeftToRight
        },
        BigButton {
            id: primary
            x: Theme.leftHand ? 0 : root.width - width
            y: root.height - height
            width: Viewport.narrow ? root.width : Viewport.low ? 240 : Viewport.portrait ? 340 : 380
            primary: true
            size: Viewport.compact ? 24 : 32
            onClicked: root.clicked()
        }
    ]
}
