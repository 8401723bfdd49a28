pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The end of a lesson or a drill: the times, the mistakes, and the next one.
Sheet {
    id: root

    required property CoachController coach
    readonly property int mistakeCount: Array.from(coach.mistakes).length

    objectName: "drillReport"
    title: mistakeCount === 0 ? qsTr("No mistakes") : qsTr("Mistakes: %1").arg(mistakeCount)

    StartController {
        id: starter

        onStarted: Screens.reset(Screens.Field, {})
    }

    ScrollColumn {
        objectName: "drillParts"
        anchors.fill: parent
        widest: 840

        PlainLabel {
            objectName: "drillTimes"
            width: parent.width
            text: Array.from(root.coach.times).join("\n")
            size: Viewport.compact ? 18 : 22
            lineHeight: 1.2
        }

        BigButton {
            objectName: "nextDrill"
            width: parent.width
            primary: true
            text: qsTr("Drill %1").arg(starter.nextDrill)
            iconName: "play"
            onClicked: starter.drill(starter.nextDrill)
        }

        Repeater {
            model: root.coach.mistakes

            InlineNotice {
                required property string modelData

                width: parent.width
                text: modelData
            }
        }
    }

    StartProblem {
        starter: starter
    }
}
