pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A match, a name, a heading or a line of a chart.
Rectangle {
    id: root

    required property chartBox row
    property bool tappable: false

    readonly property list<color> grounds: ["transparent", Theme.card, Theme.tint, Theme.hairline, Theme.edge]
    readonly property var lettering: Array.from(row.lettering)

    signal tapped

    x: row.area.x
    y: row.area.y
    width: row.area.width
    height: row.area.height
    color: grounds[row.ground]
    border.color: Theme.edge
    border.width: row.ground === ProgrammeFace.Lit ? 3 : row.ground === ProgrammeFace.Bare || row.ground === ProgrammeFace.Line ? 0 : 1

    Repeater {
        model: root.lettering

        NameLine {
            required property chartLettering modelData

            x: modelData.area.x
            y: modelData.area.y
            width: modelData.area.width
            height: modelData.area.height
            name: modelData.text
            size: modelData.size
            leastSize: 14
            serif: false
            bold: modelData.isStrong
            quiet: modelData.isQuiet
            horizontalAlignment: modelData.isCentred ? Text.AlignHCenter : Text.AlignLeft
        }
    }

    Tappable {
        objectName: `box-${root.row.pairing + 1}`
        anchors.fill: parent
        visible: root.tappable && root.row.pairing >= 0
        text: root.row.spoken
        onClicked: root.tapped()
    }
}
