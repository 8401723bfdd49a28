import QtQuick
import LayOn

// Steps through a review by itself, and lingers on the key moments.
QtObject {
    id: root

    required property ReviewController review

    readonly property bool playing: beat.running
    readonly property Countdown beat: Countdown {
        interval: root.review.isKeyMoment ? 3000 : 1200
        onTriggered: {
            root.review.stop += 1;
            if (root.review.stop < root.review.lastStop)
                restart();
        }
    }

    function pause() {
        root.beat.stop();
    }

    function stepTo(stop: int) {
        root.pause();
        root.review.stop = stop;
    }

    function play() {
        if (root.review.stop === root.review.lastStop)
            root.review.stop = 0;
        root.beat.restart();
    }
}
