import QtQuick
import LayOn

// What went wrong, or what was done. It takes no room while it has nothing to say.
Card {
    id: root

    property string text
    property bool alarm: true

    implicitHeight: Math.max(Theme.target, words.height + 2 * Theme.gap)
    visible: text !== ""
    tinted: true

    Icon {
        x: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        name: root.alarm ? "warning" : "check"
        color: root.alarm ? Theme.alarmText : Theme.text
    }

    PlainLabel {
        id: words
        x: 50
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x - Theme.padding
        text: root.text
        Accessible.role: Accessible.AlertMessage
    }
}
