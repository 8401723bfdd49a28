import QtQuick
import LayOn

// The clock's warning and expiry, unless muted. Qt Multimedia is slow to load, so that waits for the first of them.
Loader {
    id: root

    required property TimeController time
    // The last sound asked for.
    property string sound

    function play(name: string) {
        if (Preferences.muted)
            return;
        root.sound = name;
        if (App.browser.present)
            App.browser.soundWanted(name);
        else if (root.time.canSound)
            root.setSource("Chime.qml", {source: `qrc:/sounds/${name}.wav`});
    }

    objectName: "sounds"

    Connections {
        target: root.time.clock

        function onWarned() {
            root.play("warning");
        }

        function onExpired() {
            root.play("expiry");
        }
    }
}
