import QtQuick
import QtQuick.Templates as T
import LayOn

// The turn and time, a slider through the whole match, and the clock as it stood.
Card {
    id: root

    required property ReviewController review

    signal scrubbed(stop: int)

    height: Theme.target

    Column {
        objectName: "moment"
        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter

        PlainLabel {
            text: root.review.turn > 0 ? qsTr("Turn %1").arg(root.review.turn) : qsTr("Start")
            size: 16
            bold: true
        }

        PlainLabel {
            text: root.review.time
            size: 14
            quiet: true
        }
    }

    T.Slider {
        id: slider
        objectName: "scrubber"
        x: 92
        width: clock.x - x - Theme.gap
        height: root.height
        to: root.review.lastStop
        value: root.review.stop
        stepSize: 1
        focusPolicy: Qt.TabFocus
        Accessible.name: qsTr("Moment of the match")
        onMoved: root.scrubbed(Math.round(value))

        background: Rectangle {
            y: (slider.height - height) / 2
            width: slider.width
            height: 8
            radius: 4
            color: Theme.hairline

            Rectangle {
                width: slider.visualPosition * parent.width
                height: parent.height
                radius: parent.radius
                color: Theme.text
            }
        }

        handle: Rectangle {
            x: slider.visualPosition * (slider.width - width)
            y: (slider.height - height) / 2
            width: 32
            height: 32
            radius: 16
            color: Theme.gold
            border.color: slider.activeFocus ? Theme.focusRing : Theme.ink
            border.width: 3
        }
    }

    Rectangle {
        id: clock
        objectName: "clock"
        x: root.width - width
        width: 92
        height: root.height
        radius: root.radius
        color: root.review.clock.overtime ? Theme.alarm : Theme.head

        Column {
            anchors.centerIn: parent
            spacing: -2

            PlainLabel {
                anchors.horizontalCenter: parent.horizontalCenter
                text: root.review.isHeld ? qsTr("Held") : root.review.clock.overtime ? qsTr("Overtime") : qsTr("Clock")
                size: 14
                color: Theme.ivory
            }

            PlainLabel {
                anchors.horizontalCenter: parent.horizontalCenter
                text: root.review.clock.present ? root.review.clock.digits : "–"
                size: text.length > 6 ? 16 : 22
                bold: true
                color: Theme.ivory
            }
        }
    }
}
