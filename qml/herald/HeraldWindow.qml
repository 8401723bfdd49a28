import QtQuick
import LayOn

// The herald's display in a window of its own: it fills another screen if there is one, and otherwise opens small,
// clear of HOLD and Undo.
Window {
    id: root

    required property Window marshalsWindow
    readonly property real fit: Math.min(Math.max(width, height) / 1280, Math.min(width, height) / 800)

    function place() {
        const other = Array.from(Application.screens).find(each => each.name !== root.marshalsWindow.screen.name);
        root.x = other ? other.virtualX : root.marshalsWindow.x;
        root.y = other ? other.virtualY : root.marshalsWindow.y;
        if (other)
            root.screen = other;
        root.visibility = other ? Window.FullScreen : Window.Windowed;
    }

    objectName: "heraldWindow"
    width: 640
    height: 400
    title: qsTr("Lay On: the herald")
    color: Theme.ground
    transientParent: null
    // The keyboard stays with the marshal.
    flags: Qt.Window | Qt.WindowDoesNotAcceptFocus
    onClosing: Herald.windowOpen = false
    Component.onCompleted: place()

    Connections {
        target: root.marshalsWindow

        function onVisibleChanged(visible: bool) {
            if (!visible)
                Herald.windowOpen = false;
        }
    }

    Zoom {
        width: root.width / scale
        height: root.height / scale
        scale: Math.max(0.1, root.fit)

        HeraldView {
            anchors.fill: parent
            onDismissed: Herald.windowOpen = false
        }
    }
}
