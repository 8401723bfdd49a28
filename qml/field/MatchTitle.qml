import QtQuick
import LayOn

// The match's title, how far it has got, and that it is saved. A tap sets the time by which it must finish.
Tappable {
    id: root

    required property FieldController field
    required property TimeController time
    required property ForecastController forecast
    property bool saved: true

    readonly property bool isLate: time.finishBy !== "" && time.minutesLeft <= 0
    readonly property string progress: {
        if (time.finishBy === "")
            return qsTr("%1 min played").arg(time.minutesPlayed);
        return isLate ? qsTr("%1 min past %2").arg(-time.minutesLeft).arg(time.finishBy)
                      : qsTr("%1 min to %2").arg(time.minutesLeft).arg(time.finishBy);
    }

    objectName: "title"
    text: qsTr("%1. Set the time to finish by").arg(field.title)

    NameLine {
        x: 4
        y: 1
        width: likelyEnd.x - 8
        height: 30
        name: root.field.title
    }

    PlainLabel {
        id: likelyEnd

        objectName: "likelyEnd"
        x: root.width - width
        y: 8
        text: root.time.finishBy && root.forecast.range ? qsTr("Ends %1").arg(root.forecast.range) : ""
        size: 15
        bold: true
        color: root.forecast.overruns ? Theme.alarmText : Theme.text
    }

    Row {
        x: 4
        y: 30
        spacing: 5

        PlainLabel {
            text: root.field.turn > 0 ? qsTr("Turn %1 · %2").arg(root.field.turn).arg(root.progress) : root.progress
            size: 15
            bold: root.isLate
            color: root.isLate ? Theme.alarmText : Theme.quietText
        }

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "clock"
            size: 16
            color: Theme.quietText
        }

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: root.saved ? "check" : "warning"
            size: 17
        }

        PlainLabel {
            text: root.saved ? qsTr("Saved") : qsTr("Unsaved")
            size: 15
            bold: true
        }
    }
}
