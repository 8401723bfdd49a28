import QtQuick
import QtMultimedia

// Plays its source once, if there is anything to play it on. Left out of a build that has no Qt Multimedia.
QtObject {
    id: root

    required property url source
    readonly property MediaDevices devices: MediaDevices {}
    readonly property Component effect: SoundEffect {}

    Component.onCompleted: {
        if (root.devices.audioOutputs.length > 0)
            (root.effect.createObject(root, {source: root.source}) as SoundEffect).play();
    }
}
