import QtQuick
import LayOn

Notice {
    required property StartController starter

    objectName: "startProblem"
    anchors.centerIn: parent
    width: Theme.noticeWidth
    visible: text !== ""
    text: starter.problem
    onDismissed: starter.problem = ""
}
