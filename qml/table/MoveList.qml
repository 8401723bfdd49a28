pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The numbered moves. It keeps the latest in sight.
ScrollList {
    id: root

    required property TableController table

    objectName: "moves"
    model: table.moves
    emptyText: qsTr("No moves yet")
    onCountChanged: view.positionViewAtEnd()
    Component.onCompleted: view.positionViewAtEnd()

    delegate: Row {
        id: line

        required property moveRow row
        readonly property real half: (root.view.width - 44) / 2

        height: 32

        PlainLabel {
            width: 44
            text: `${line.row.number}.`
            quiet: true
        }

        Repeater {
            model: Array.of(line.row.white, line.row.black)

            FittedLabel {
                required property string modelData

                width: line.half - 2
                text: modelData
                bold: true
                maximumLineCount: 1
            }
        }
    }
}
