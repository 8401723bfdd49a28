import QtQuick
import LayOn

BigButton {
    required property SetupController setup

    objectName: "startAfresh"
    text: qsTr("Clear the set-up")
    iconName: "bin"
    onClicked: setup.startAfresh()
}
