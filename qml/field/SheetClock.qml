import QtQuick
import LayOn

// The running clock, in the corner of a sheet that covers the question.
Card {
    id: root

    required property ClockFace clock

    objectName: "sheetClock"
    implicitWidth: clock.present ? digits.width + 2 * Theme.margin : 0
    visible: clock.present
    color: clock.overtime ? Theme.alarm : Theme.head
    border.color: Theme.gold
    border.width: clock.held ? 4 : 0

    ClockDigits {
        id: digits
        anchors.centerIn: parent
        digits: root.clock.digits
        size: Viewport.compact ? 26 : 32
        color: root.clock.urgent ? Theme.gold : Theme.ivory
    }
}
