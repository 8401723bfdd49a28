import QtQuick
import LayOn

// A titled panel that covers only the area it is given, so it never hides HOLD or Undo. Children fill its body.
FocusScope {
    id: root

    default property alias content: body.data
    property string title
    property string subtitle
    // Shown beside Close, at its own implicit width.
    property Component corner
    property Item focusBefore
    readonly property int bodyTop: Math.max(2 * Theme.margin + Theme.target, hint.y + (subtitle ? hint.height : 0) + 4)

    // By its Close button, Escape or the back key.
    signal dismissed

    function open() {
        root.visible = true;
    }

    function close() {
        root.visible = false;
    }

    function dismiss() {
        root.close();
        root.dismissed();
    }

    function focusSoon(item: Item) {
        Qt.callLater(() => item.forceActiveFocus()); // qmllint disable type
    }

    function takeOver() {
        Taps.guard();
        if (root.visible) {
            root.focusBefore = root.Window.activeFocusItem;
            root.forceActiveFocus();
        } else if (root.focus) {
            root.focus = false;
            if (root.focusBefore && root.focusBefore.visible)
                root.focusBefore.forceActiveFocus();
        }
    }

    visible: false
    z: 10
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: dismiss()
    Keys.onBackPressed: dismiss()
    Keys.onTabPressed: closeButton.forceActiveFocus()
    Keys.onBacktabPressed: closeButton.forceActiveFocus()
    onVisibleChanged: takeOver()
    Component.onCompleted: if (visible) takeOver()

    data: [
        Blocker {
            anchors.fill: parent
        },
        Card {
            anchors.fill: parent
            color: Theme.ground
            border.color: Theme.edge
            border.width: 2
        },
        FittedLabel {
            id: heading

            readonly property real withHint: height + (root.subtitle && !Viewport.narrow ? hint.height : 0)

            x: Theme.padding
            y: Math.max(4, Math.round(closeButton.y + (closeButton.height - withHint) / 2))
            width: cornerSlot.x - x - Theme.gap
            text: root.title
            size: Viewport.compact ? 22 : root.subtitle ? 24 : 28
            bold: true
            maximumLineCount: Viewport.narrow ? 3 : 1
            leastSize: 18
        },
        PlainLabel {
            id: hint
            x: Theme.padding
            y: Math.max(heading.y + heading.height, Viewport.narrow ? closeButton.y + closeButton.height + 2 : 0)
            width: Viewport.narrow ? root.width - 2 * x : heading.width
            visible: text !== ""
            text: root.subtitle
            size: 15
            quiet: true
        },
        Lazy {
            id: cornerSlot
            x: closeButton.x - width - (width > 0 ? Theme.gap : 0)
            y: closeButton.y
            width: item ? item.implicitWidth : 0
            height: closeButton.height
            component: root.corner
        },
        // This and `last` turn Tab round, so that it never reaches what the sheet covers.
        Item {
            activeFocusOnTab: true
            onActiveFocusChanged: if (activeFocus) root.focusSoon(last.nextItemInFocusChain(false))
        },
        BigButton {
            id: closeButton
            objectName: `${root.objectName}-close`
            x: root.width - width - Theme.margin
            y: Theme.margin
            text: qsTr("Close")
            iconName: "close"
            iconOnly: Viewport.compact
            onClicked: root.dismiss()
        },
        Item {
            id: body
            anchors.fill: parent
            anchors.margins: Theme.margin
            anchors.topMargin: root.bodyTop
        },
        Item {
            id: last
            activeFocusOnTab: true
            onActiveFocusChanged: if (activeFocus) root.focusSoon(closeButton)
        }
    ]
}
