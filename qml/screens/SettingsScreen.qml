import QtQuick
import LayOn

ScreenPage {
    TopBar {
        id: bar
        title: qsTr("Settings")
    }

    SettingsPanel {
        anchors.top: bar.bottom
        anchors.topMargin: Theme.margin
        anchors.horizontalCenter: parent.horizontalCenter
        width: 776
    }
}
