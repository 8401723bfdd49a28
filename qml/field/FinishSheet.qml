pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The time by which the field is needed for something else. It ends nothing: the title only shows what is left.
Sheet {
    id: root

    required property TimeController time

    objectName: "finishSheet"
    title: qsTr("Finish by")
    subtitle: qsTr("The title then shows what is left of the slot.")

    ScrollColumn {
        objectName: "finishParts"
        anchors.fill: parent
        widest: 720
        centred: true
        spacing: Theme.padding

        PlainLabel {
            objectName: "finishBy"
            width: parent.width
            text: root.time.finishBy || qsTr("No limit")
            size: Viewport.compact ? 56 : 76
            heavy: true
            horizontalAlignment: Text.AlignHCenter
        }

        EvenGrid {
            id: steps
            width: parent.width
            height: Theme.primaryTarget
            count: 4
            columns: 4

            Repeater {
                model: [-30, -5, 5, 30]

                BigButton {
                    required property int modelData

                    objectName: `finish ${modelData}`
                    width: steps.cellWidth
                    height: steps.cellHeight
                    text: modelData < 0 ? qsTr("−%1 min").arg(-modelData) : qsTr("+%1 min").arg(modelData)
                    size: Viewport.compact ? 18 : 26
                    onClicked: root.time.moveFinish(modelData)
                }
            }
        }

        BigButton {
            objectName: "finish none"
            width: parent.width
            text: qsTr("No limit")
            selected: root.time.finishBy === ""
            Accessible.checkable: true
            onClicked: root.time.clearFinish()
        }
    }
}
