import QtQuick
import LayOn

ScreenPage {
    leavesOnBack: false

    BigButton {
        objectName: "settings"
        anchors.centerIn: parent
        text: qsTr("Settings")
        iconName: "settings"
        onClicked: Screens.open("settings", {})
    }
}
