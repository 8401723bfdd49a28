pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The time by which the field is needed for something else. It ends nothing by itself.
Sheet {
    id: root

    required property TimeController time
    required property ForecastController forecast

    objectName: "finishSheet"
    title: qsTr("Finish by")
    subtitle: qsTr("The title then shows what is left of the slot.")
    Component.onCompleted: forecast.watched = true
    Component.onDestruction: if (forecast) forecast.watched = false

    ScrollColumn {
        objectName: "finishParts"
        anchors.fill: parent
        widest: 720
        spacing: Theme.gap

        PlainLabel {
            objectName: "finishBy"
            width: parent.width
            text: root.time.finishBy || qsTr("No limit")
            size: Viewport.compact ? 36 : 56
            heavy: true
            horizontalAlignment: Text.AlignHCenter
        }

        EvenGrid {
            id: steps
            width: parent.width
            height: Viewport.compact ? Theme.target : 88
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

        InlineNotice {
            objectName: "likelyEnd"
            width: parent.width
            alarm: root.forecast.overruns
            text: root.forecast.range === "" ? "" : qsTr("At this pace the match is likely to end %1.").arg(root.forecast.range)
        }

        Repeater {
            model: root.forecast.shortcuts

            BigButton {
                required property choice row

                objectName: `shortcut-${row.key}`
                width: steps.width
                text: row.label
                detail: row.detail
                onClicked: root.forecast.take(row.value)
            }
        }
    }
}
