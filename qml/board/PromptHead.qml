pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The question and its clock. Where there is no clock, `aside` (markup) takes its place.
Card {
    id: root

    required property ClockFace clock
    property string kicker
    property string title
    property string aside
    // Shows that a tap on the head leads to the rulebook.
    property bool linked: false
    property string rule

    readonly property bool isLow: height < 100
    readonly property bool isTiny: height < 72
    readonly property int inset: isTiny ? 10 : 18
    readonly property int barHeight: !clock.present ? 0 : isTiny ? 6 : isLow ? 8 : 12
    readonly property real wordsWidth: width - 2 * inset - (clock.present ? digits.width : aside ? asideLabel.width + 8 : 0)
    readonly property string warning: clock.stopped ? qsTr("CLOCK STOPPED")
                                    : clock.overtime && clock.held ? qsTr("OVERTIME · HELD")
                                    : clock.overtime ? qsTr("OVERTIME")
                                    : clock.held ? qsTr("HELD") : ""
    property bool isFlashing: false
    readonly property color ink: isFlashing ? Theme.alarm : Theme.ivory

    color: isFlashing ? Theme.white : clock.overtime ? Theme.alarm : Theme.head
    border.width: 0

    Connections {
        target: root.clock

        function onExpired() {
            flashes.restart();
        }
    }

    SequentialAnimation {
        id: flashes
        loops: 3

        PropertyAction { target: root; property: "isFlashing"; value: true }
        PauseAnimation { duration: 300 }
        PropertyAction { target: root; property: "isFlashing"; value: false }
        PauseAnimation { duration: 366 }
    }

    PlainLabel {
        id: kickerLabel
        x: root.inset
        y: root.isTiny ? 4 : root.isLow ? 6 : root.clock.present ? 6 : 18
        width: Math.min(implicitWidth, (root.clock.present || root.isLow ? root.wordsWidth : root.width - 36) - 22)
        text: root.warning || root.kicker
        size: 14
        bold: true
        font.letterSpacing: Theme.tracking * size
        color: root.clock.overtime ? root.ink : Theme.gold
        maximumLineCount: 1
    }

    Icon {
        id: book
        anchors.left: kickerLabel.right
        anchors.leftMargin: 6
        anchors.verticalCenter: kickerLabel.verticalCenter
        visible: root.linked
        name: "book"
        size: 16
        color: Theme.ivory
    }

    PlainLabel {
        x: book.x + book.width + 4
        y: kickerLabel.y
        visible: root.linked && x + width < (root.clock.present ? digits.x : root.width - 12)
        text: root.rule
        size: 14
        bold: true
        color: root.ink
    }

    NameBlock {
        objectName: "question"
        x: root.inset
        y: kickerLabel.y + 18
        width: root.wordsWidth
        height: root.height - root.barHeight - y - (root.clock.present || root.isLow ? 0 : 12)
        text: root.title
        serif: false
        size: root.isTiny ? 26 : root.isLow ? 32 : root.clock.present ? 28 : 40
        leastSize: root.isTiny ? 15 : 18
        lineHeight: root.isLow && !root.isTiny ? 1 : 0.9
        heavy: true
        color: root.ink
    }

    MarkupLabel {
        id: asideLabel
        x: root.width - width - 18
        y: root.isLow ? 8 : 40
        width: 150
        height: root.height - y - 8
        visible: !root.clock.present
        text: root.aside
        size: 17
        color: Theme.ivory
        horizontalAlignment: Text.AlignRight
    }

    ClockDigits {
        id: digits
        objectName: "clock"
        x: root.width - width - 14
        y: (root.height - root.barHeight - height) / 2
        digits: root.clock.digits
        size: root.isTiny ? (root.clock.digits.length <= 5 ? 38 : 28) : root.isLow ? 52 : root.clock.digits.length <= 4 ? 76 : root.clock.digits.length === 5 ? 62 : 44
        color: root.clock.urgent ? Theme.gold : root.ink
    }

    // The foot of a rounded copy of the head, so that the bar keeps the head's corners.
    Item {
        y: root.height - height
        width: root.width
        height: root.barHeight
        visible: root.clock.present
        clip: true

        Rectangle {
            y: parent.height - height
            width: root.width
            height: 2 * root.radius
            radius: root.radius
            color: root.clock.overtime ? Theme.white : "#4A5162"
        }

        Item {
            width: root.width * root.clock.fractionLeft
            height: parent.height
            clip: true

            Rectangle {
                y: parent.height - height
                width: root.width
                height: 2 * root.radius
                radius: root.radius
                color: Theme.gold
            }
        }

        Repeater {
            model: root.clock.overtime ? Math.max(0, Math.floor(root.width / 24)) : 0

            Rectangle {
                required property int index

                x: 12 + 24 * index
                width: 12
                height: root.barHeight
                color: Theme.alarm
            }
        }
    }
}
