import QtQuick
import LayOn

BigButton {
    required property SetupController setup

    objectName: "swapSides"
    text: qsTr("Swap sides")
    detail: qsTr("Each team takes the other's pieces, and keeps its line-up.")
    iconName: "swap"
    onClicked: setup.white.swapSides()
}
