pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// First, back, play, forward and last. Auto-play lingers on the key moments.
Row {
    id: root

    required property MatchReview review

    readonly property bool playing: beat.running
    readonly property real keyWidth: (width + spacing) / 5 - spacing

    function pause() {
        beat.stop();
    }

    function stepTo(stop: int) {
        root.pause();
        root.review.stop = stop;
    }

    function play() {
        if (root.review.stop === root.review.lastStop)
            root.review.stop = 0;
        beat.restart();
    }

    spacing: Theme.gap

    Countdown {
        id: beat
        interval: root.review.isKeyMoment ? 3000 : 1200
        onTriggered: {
            root.review.stop += 1;
            if (root.review.stop < root.review.lastStop)
                restart();
        }
    }

    BigButton {
        objectName: "first"
        width: root.keyWidth
        text: qsTr("To the start")
        iconName: "first"
        iconOnly: true
        onClicked: root.stepTo(0)
    }

    BigButton {
        objectName: "previous"
        width: root.keyWidth
        text: qsTr("Step back")
        iconName: "previous"
        iconOnly: true
        onClicked: root.stepTo(root.review.stop - 1)
    }

    BigButton {
        objectName: "play"
        width: root.keyWidth
        text: root.playing ? qsTr("Pause") : qsTr("Play")
        iconName: root.playing ? "pause" : "play"
        iconOnly: true
        fill: Theme.text
        ink: Theme.card
        onClicked: root.playing ? root.pause() : root.play()
    }

    BigButton {
        objectName: "next"
        width: root.keyWidth
        text: qsTr("Step forward")
        iconName: "next"
        iconOnly: true
        onClicked: root.stepTo(root.review.stop + 1)
    }

    BigButton {
        objectName: "last"
        width: root.keyWidth
        text: qsTr("To the end")
        iconName: "last"
        iconOnly: true
        onClicked: root.stepTo(root.review.lastStop)
    }
}
