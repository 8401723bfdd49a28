import QtQuick
import LayOn

// First, back, play, forward and last.
Row {
    id: root

    required property ReviewPlayback playback

    readonly property ReviewController review: playback.review
    readonly property real keyWidth: (width + spacing) / 5 - spacing

    spacing: Theme.gap

    BigButton {
        objectName: "first"
        width: root.keyWidth
        text: qsTr("To the start")
        iconName: "first"
        iconOnly: true
        onClicked: root.playback.stepTo(0)
    }

    BigButton {
        objectName: "previous"
        width: root.keyWidth
        text: qsTr("Step back")
        iconName: "previous"
        iconOnly: true
        onClicked: root.playback.stepTo(root.review.stop - 1)
    }

    BigButton {
        objectName: "play"
        width: root.keyWidth
        text: root.playback.playing ? qsTr("Pause") : qsTr("Play")
        iconName: root.playback.playing ? "pause" : "play"
        iconOnly: true
        fill: Theme.text
        ink: Theme.card
        onClicked: root.playback.playing ? root.playback.pause() : root.playback.play()
    }

    BigButton {
        objectName: "next"
        width: root.keyWidth
        text: qsTr("Step forward")
        iconName: "next"
        iconOnly: true
        onClicked: root.playback.stepTo(root.review.stop + 1)
    }

    BigButton {
        objectName: "last"
        width: root.keyWidth
        text: qsTr("To the end")
        iconName: "last"
        iconOnly: true
        onClicked: root.playback.stepTo(root.review.lastStop)
    }
}
