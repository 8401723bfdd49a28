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

    signal clicked

    Layout.fillWidth: true
    implicitHeight: Theme.primaryTarget

    data: [
        Flow {
            id: lesser
            x: Theme.leftHand ? root.width - width : 0
            anchors.bottom: parent.bottom
            width: root.width - primary.width - Theme.gap
            spacing: Theme.gap
            layoutDirection: Theme.leftHand ? Qt.RightToLeft : Qt.LeftToRight
        },
        BigButton {
            id: primary
            x: Theme.leftHand ? 0 : root.width - width
            width: Viewport.portrait ? 340 : 380
            primary: true
            size: 32
            onClicked: root.clicked()
        }
    ]
}
