import QtQuick
import LayOn

// A reminder that is its own button.
AnswerButton {
    id: root

    required property ReminderFace reminder

    implicitHeight: Math.max(Theme.target, words.height + 14)
    face: reminder.answer
    fill: Theme.tint

    Column {
        id: words
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 34

        NameLabel {
            width: parent.width
            text: qsTr("%1 · %2").arg(root.reminder.title).arg(root.text)
            serif: false
            size: 16
            lineHeight: 1
        }

        MarkupLabel {
            width: parent.width
            text: root.reminder.markup
            size: 15
        }
    }

    Icon {
        x: parent.width - width - 6
        anchors.verticalCenter: parent.verticalCenter
        name: "next"
    }
}
