pragma Singleton
import QtQuick
import LayOn

// Keeps the second half of a double tap from landing on whatever the first half brought up.
QtObject {
    id: root

    readonly property Countdown countdown: Countdown {
        interval: Theme.inertTime
    }
    property point lastPress: Qt.point(-1000, -1000)

    // Call this when a tap has put something new under the finger. Taps elsewhere still count.
    function guard() {
        root.countdown.restart();
    }

    function admits(press: point): bool {
        const isNear = Math.hypot(press.x - root.lastPress.x, press.y - root.lastPress.y) < Theme.target;
        if (root.countdown.running && isNear)
            return false;
        root.lastPress = press;
        return true;
    }
}
