import QtQuick
import QtQuick.Controls.Basic

// Each tap changes the button's words and the colour of every pixel.
Window {
    id: root

    property int taps: 0

    width: 1280
    height: 800
    visible: true

    Button {
        objectName: "button"
        anchors.fill: parent
        text: `Tap ${root.taps}`
        background: Rectangle {
            color: root.taps % 2 === 0 ? "ivory" : "gold"
        }
        onClicked: ++root.taps
    }
}
