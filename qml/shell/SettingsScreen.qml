import QtQuick
import LayOn

ScreenPage {
    TopBar {
        id: bar
        title: qsTr("Settings")
    }

    ScrollColumn {
        objectName: "settingRows"
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        widest: 776

        SettingsPanel {
            width: parent.width
        }
    }
}
