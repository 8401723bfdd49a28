pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// HOLD is never inert. CONTINUE is, for two seconds, so that a hammered HOLD stays held.
Item {
    id: root

    required property bool held
    required property bool closed
    required property TimeController time

    readonly property bool isLow: height < 100

    signal toggled

    function press() {
        if (guard.active)
            return;
        if (root.held)
            Taps.guard(); // Or the second half of a double tap would call a new hold.
        root.toggled();
    }

    onHeldChanged: held ? guard.start() : guard.stop()

    RaisedButton {
        id: button
        objectName: root.held ? "continue" : "hold"
        anchors.fill: parent
        text: root.held ? qsTr("CONTINUE") : qsTr("HOLD")
        closed: root.closed
        primary: true
        patterned: false
        fill: root.held ? Theme.ink : Theme.gold
        edge: root.held ? Theme.gold : Theme.night ? Theme.edge : Theme.ink
        ink: closed ? Theme.quietText : root.held ? Theme.gold : Theme.ink
        onClicked: root.press()
        onRefused: root.press()

        Repeater {
            model: root.closed ? 0 : 2

            Art {
                required property int index

                x: index * (root.width - 4 - width)
                width: root.isLow ? 16 : 44
                height: root.height - 9
                rotation: 180 * index
                path: "marks/stripes"
            }
        }

        Row {
            id: words
            anchors.centerIn: parent
            anchors.verticalCenterOffset: !detail.text ? 0 : root.isLow ? -9 : -12
            spacing: 14

            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: root.isLow ? 36 : 62
                height: width
                visible: !detail.text
                path: "marks/hold"
            }

            PlainLabel {
                text: button.text
                size: root.isLow ? (detail.text ? 26 : 40) : detail.text ? 46 : 64
                heavy: true
                color: button.ink
            }
        }

        PlainLabel {
            id: detail
            anchors.horizontalCenter: parent.horizontalCenter
            y: words.y + words.height - 4
            text: root.closed ? qsTr("The match is over")
                : !root.held ? ""
                : root.time.adjourned ? (root.isLow ? qsTr("Adjourned") : qsTr("The match is adjourned"))
                : (root.isLow ? qsTr("Held for %1") : qsTr("Clocks held for %1")).arg(root.time.heldFor)
            size: root.isLow ? 15 : 17
            bold: true
            color: root.closed ? Theme.quietText : Theme.white
        }
    }

    TapGuard {
        id: guard
        anchors.fill: parent
        interval: 2000
    }
}
