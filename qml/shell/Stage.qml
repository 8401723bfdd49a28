import QtQuick
import LayOn

// Fills the window with design pixels, and slides up to keep the text being typed above an on-screen keyboard.
Zoom {
    id: root

    // The part of the window that is safe to use.
    required property point corner
    required property size windowSize
    required property real pixelsPerMillimetre
    // In window pixels.
    required property real keyboardHeight
    required property real keyboardRow

    readonly property bool portrait: windowSize.height > windowSize.width
    readonly property real longSide: Math.max(windowSize.width, windowSize.height)
    readonly property real shortSide: Math.min(windowSize.width, windowSize.height)
    readonly property real fit: Math.min(longSide / 1280, shortSide / 800)
    // Any smaller, and the tablet's layout would have targets of under 7 mm.
    readonly property bool compact: fit < 0.75
    // On a phone a target is 44.8 pixels.
    readonly property real phoneFit: Math.min(0.8, longSide / 800, shortSide / 450)
    // A larger screen keeps the millimetres of a 10-inch tablet. Past 13 inches it is seen from further off.
    readonly property real lifeSize: Math.max(1, 0.168 * pixelsPerMillimetre, fit / 1.3)
    readonly property real keyboard: keyboardHeight / scale
    readonly property Item focused: Window.activeFocusItem
    readonly property DoubleTapWatch doubleTapWatch: watch
    property real lift: 0

    function keepFocusInSight() {
        if (root.keyboard === 0 || !(root.focused instanceof TextInput || root.focused instanceof TextEdit)) {
            root.lift = 0;
            return;
        }
        // A TextPage keeps its cursor above the keyboard, so it needs room only for a few lines of its view.
        const box = root.focused instanceof TextEdit ? root.focused.parent.parent : root.focused;
        const foot = box.mapToItem(root, 0, box === root.focused ? box.height : 90).y + Theme.margin;
        root.lift = Math.max(0, Math.min(root.keyboard, foot + root.keyboardRow + root.keyboard - root.height));
    }

    x: corner.x
    y: corner.y - lift * scale
    width: windowSize.width / scale
    height: windowSize.height / scale
    scale: Math.max(0.1, compact ? phoneFit : Math.min(fit, lifeSize))
    onKeyboardChanged: keepFocusInSight()
    onFocusedChanged: keepFocusInSight()

    Binding {
        target: Viewport
        property: "scale"
        value: root.scale
    }

    Binding {
        target: Viewport
        property: "portrait"
        value: root.portrait
    }

    Binding {
        target: Viewport
        property: "compact"
        value: root.compact
    }

    Binding {
        target: Viewport
        property: "width"
        value: root.width
    }

    Binding {
        target: Viewport
        property: "hiddenBelow"
        value: root.keyboard - root.lift
    }

    FocusRing {
        parent: root.focused as Tappable
        anchors.fill: parent
        z: 1
    }

    DoubleTapWatch {
        id: watch
        anchors.fill: parent
        z: 1
    }
}
