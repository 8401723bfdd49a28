pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A team's name and turn, over a row for each thing that it holds or has used.
Card {
    id: root

    required property TrayFace tray
    property bool interactive: false

    readonly property int rowHeight: Theme.target
    readonly property int headHeight: Math.min(66, height - 4 * rowHeight)
    readonly property color ink: Theme.textOn(tray.livery)

    signal rowTapped(row: TrayRowFace)
    signal headTapped

    implicitHeight: 66 + 4 * rowHeight
    objectName: `tray-${tray.livery.teamKey}`

    Rectangle {
        width: root.width
        height: root.headHeight
        radius: root.radius
        color: root.tray.livery.field

        Rectangle {
            y: parent.height - height
            width: parent.width
            height: root.radius
            color: parent.color
        }

        TeamShield {
            x: 4
            anchors.verticalCenter: parent.verticalCenter
            worn: root.tray.livery
            plate: false
        }

        NameLine {
            x: 50
            y: root.headHeight / 2 - 26
            width: root.width - x - 6
            height: 32
            name: root.tray.name
            size: 24
            color: root.ink
        }

        Icon {
            x: root.width - width - 6
            y: root.headHeight / 2 + 2
            visible: root.interactive
            name: "people"
            size: 20
            color: root.ink
        }

        PlainLabel {
            id: standing
            x: 50
            y: root.headHeight / 2 + 3
            text: root.tray.standing
            size: 14
            bold: true
            color: root.ink
        }

        Rectangle {
            anchors.left: standing.right
            anchors.leftMargin: 6
            anchors.verticalCenter: standing.verticalCenter
            width: turn.implicitWidth + 10
            height: 19
            visible: root.tray.hasTurn
            radius: 6
            color: root.ink

            PlainLabel {
                id: turn
                anchors.centerIn: parent
                text: qsTr("Turn")
                size: 14
                bold: true
                color: root.tray.livery.field
            }
        }
    }

    Tappable {
        objectName: `fighters-${root.tray.livery.teamKey}`
        width: root.width
        height: root.headHeight
        visible: root.interactive
        text: qsTr("The fighters of %1").arg(root.tray.name)
        onClicked: root.headTapped()
    }

    Repeater {
        model: root.tray.rows

        TrayRow {
            required property int index

            objectName: `tray-${face.key}`
            y: root.headHeight + index * root.rowHeight
            width: root.width
            height: face.fallen && root.tray.rows.count === 1 ? root.height - y : root.rowHeight
            enabled: root.interactive
            ruled: index > 0
            onClicked: root.rowTapped(face)
        }
    }
}
