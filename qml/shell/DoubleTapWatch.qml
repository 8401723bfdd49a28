import QtQuick
import LayOn

// Sees every press before the screen does, and swallows one that repeats the last just after Taps.guard().
MouseArea {
    id: root

    property point lastPress: Qt.point(-1000, -1000)

    function stop() {
        countdown.stop();
    }

    objectName: "doubleTapWatch"
    onPressed: mouse => {
        const isNear = Math.hypot(mouse.x - lastPress.x, mouse.y - lastPress.y) < Theme.target;
        mouse.accepted = countdown.running && isNear;
        if (!mouse.accepted)
            lastPress = Qt.point(mouse.x, mouse.y);
    }

    Countdown {
        id: countdown
        interval: Theme.inertTime
    }

    Connections {
        target: Taps

        function onGuard() {
            countdown.restart();
        }
    }
}
