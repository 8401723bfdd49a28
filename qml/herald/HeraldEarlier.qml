pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The last three calls, a line each.
Card {
    id: root

    required property FaceList calls

    Column {
        x: Theme.padding
        y: Theme.gap

        Caption {
            text: qsTr("Cried before")
        }

        Repeater {
            model: root.calls

            Row {
                id: line

                required property HeraldEarlierFace face

                height: 29

                PlainLabel {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.max(54, implicitWidth + Theme.gap)
                    text: line.face.time
                    size: 15
                    quiet: true
                    maximumLineCount: 1
                }

                NameLabel {
                    width: root.width - 2 * Theme.padding - x
                    height: line.height
                    text: line.face.text
                    size: 20
                    leastSize: 16
                    bold: false
                    quiet: true
                    maximumLineCount: 1
                }
            }
        }
    }
}
