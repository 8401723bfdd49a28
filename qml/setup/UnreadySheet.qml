import QtQuick
import LayOn

// Start's warning, which never blocks.
Sheet {
    id: root

    required property SetupController setup

    objectName: "unreadySheet"
    title: qsTr("Not everyone is ready")
    subtitle: qsTr("If they play, the marshal’s report says that you overruled it.")

    ScrollColumn {
        objectName: "unready"
        width: parent.width
        height: foot.y - Theme.gap

        PlainLabel {
            width: parent.width
            text: root.setup.unready()
            size: 20
            lineHeight: 1.3
        }
    }

    RosterFoot {
        id: foot
        anchors.bottom: parent.bottom
        width: parent.width
        name: "startAnyway"
        text: qsTr("Start anyway")
        iconName: "swords"
        onClicked: {
            root.dismiss();
            root.setup.startAnyway(); // Last, since it may end this screen.
        }

        BigButton {
            objectName: "takeUnreadyOff"
            text: qsTr("Take them off")
            iconName: "minus"
            onClicked: {
                root.setup.takeUnreadyOff();
                root.dismiss();
            }
        }
    }
}
