import QtQuick
import LayOn

ScreenPage {
    property alias rule: rulebook.rule

    TopBar {
        id: bar
        title: qsTr("Rulebook")
    }

    Rulebook {
        id: rulebook
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
    }
}
