pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Lies over the answers and fades away, which is much quicker to paint than fading each of their parts.
Item {
    id: root

    // There are few steps, since each repaints all that lies below.
    property int step: 0
    // Without a GPU, Qt shares a taller see-through fill among threads, which costs more than it saves.
    readonly property int stripHeight: 64

    function fall() {
        lifting.restart();
    }

    function lift() {
        lifting.complete();
    }

    opacity: 0.05 * step

    Recycler {
        count: Math.ceil(root.height / root.stripHeight)

        Rectangle {
            required property int index

            y: index * root.stripHeight
            width: root.width
            height: Math.min(root.stripHeight, root.height - y)
            color: Theme.ground
        }
    }

    NumberAnimation {
        id: lifting
        target: root
        property: "step"
        from: 8
        to: 0
        duration: Theme.inertTime
    }
}
