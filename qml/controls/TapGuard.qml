import QtQuick
import LayOn

// Makes the area that it covers inert for a moment after start().
Blocker {
    property alias interval: countdown.interval
    readonly property bool active: countdown.running

    function start() {
        countdown.restart();
    }

    function stop() {
        countdown.stop();
    }

    visible: active

    Countdown {
        id: countdown
        interval: Theme.inertTime
    }
}
