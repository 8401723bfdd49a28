import QtQuick
import LayOn

// A player's name and clock, and one line for them. It is gold while they are to move.
Card {
    id: root

    required property SeatFace seat
    required property string line
    readonly property color ink: seat.decides ? Theme.ink : Theme.text

    color: seat.decides ? Theme.gold : Theme.card

    TeamShield {
        x: 6
        y: 2
        worn: root.seat.livery
        size: Viewport.compact ? 24 : 40
    }

    NameLine {
        id: name

        x: Viewport.compact ? 34 : 52
        y: 2
        width: clock.x - x - 4
        height: Viewport.compact ? 24 : 40
        name: root.seat.name
        size: Viewport.compact ? 18 : 26
        leastSize: 16
        color: root.ink
    }

    ClockDigits {
        id: clock

        objectName: "clock"
        x: root.width - width - Theme.gap
        y: Viewport.compact ? 0 : 2
        digits: root.seat.clock.present ? root.seat.clock.digits : ""
        size: Viewport.compact ? 22 : 36
        color: root.seat.clock.urgent && root.seat.decides ? Theme.alarm : root.ink
    }

    FittedLabel {
        objectName: "line"
        x: Theme.gap
        y: name.y + name.height
        width: root.width - 2 * x
        height: root.height - y - 2
        text: root.line
        size: Viewport.compact ? 16 : 20
        lineHeight: 0.9
        color: root.ink
        verticalAlignment: Text.AlignVCenter
    }
}
