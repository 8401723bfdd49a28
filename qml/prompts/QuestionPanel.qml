import QtQuick
import LayOn

// The panel that suits the question's shape. It is wide in portrait and tall in landscape.
Item {
    id: root

    required property QuestionFace question
    readonly property bool isFight: question.shape === "fight" || question.shape === "bystander"

    AskPanel {
        anchors.fill: parent
        visible: !root.isFight
        question: root.question
    }

    FightPanel {
        anchors.fill: parent
        visible: root.isFight
        question: root.question
    }
}
