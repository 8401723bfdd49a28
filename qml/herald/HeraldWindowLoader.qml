import QtQuick
import LayOn

// Keeps the herald's second window, whichever screen the marshal is on.
Loader {
    id: root

    required property Window marshalsWindow
    readonly property bool wanted: Herald.windowOpen

    objectName: "heraldWindowLoader"
    onWantedChanged: setSource(wanted ? Qt.resolvedUrl("HeraldWindow.qml") : "", {marshalsWindow: root.marshalsWindow})
}
