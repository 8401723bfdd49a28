pragma Singleton
import QtQuick

// Which screen is showing, and the way back. The screen "roster" is the file RosterScreen.qml, loaded when opened.
QtObject {
    id: root

    // A {name, properties} for each screen on the way here; the last is showing.
    property var trail: []
    readonly property string current: trail.length > 0 ? trail[trail.length - 1].name : ""
    readonly property string previous: trail.length > 1 ? trail[trail.length - 2].name : "home"

    signal requested(source: url, properties: var)

    // `properties` are the screen's initial ones, and may be left out.
    function open(name: string, properties: var) {
        const earlier = root.trail.findIndex(screen => screen.name === name);
        const kept = earlier < 0 ? root.trail : root.trail.slice(0, earlier);
        root.follow(kept.concat([{name: name, properties: properties ?? {}}]));
    }

    // Opens a screen whose way back is straight home.
    function reset(name: string, properties: var) {
        root.trail = [];
        root.open(name, properties);
    }

    // Sets the properties that the screen now showing will have when it is come back to.
    function returnWith(properties: var) {
        root.trail[root.trail.length - 1].properties = properties;
    }

    function back() {
        if (root.trail.length > 1)
            root.follow(root.trail.slice(0, -1));
        else
            root.reset("home", {});
    }

    function follow(newTrail: var) {
        const screen = newTrail[newTrail.length - 1];
        const file = `${screen.name[0].toUpperCase()}${screen.name.slice(1)}Screen.qml`;
        root.trail = newTrail;
        root.requested(Qt.resolvedUrl(file), screen.properties);
    }
}
