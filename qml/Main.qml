pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Window {
    id: root

    // One of Screens. None for a window that takes the place of another, on the same screen.
    required property int firstScreen
    required property var firstProperties
    // Something to tell the marshal about how the app was opened, or about work in the background.
    required property string notice

    readonly property Stage stage: stage
    readonly property ScreenPage page: loader.item as ScreenPage
    readonly property string shows: page ? page.shows : ""
    // In window pixels.
    property real keyboardHeight: Math.max(OnScreenKeyboard.height, App.browser.keyboardHeight)
    readonly property SafeMargins unsafe: SafeMargins {
        window: root
    }
    // There, only the back key asks to close the window.
    property bool closesByBackKey: Qt.platform.os === "android"

    function warnOfSleep() {
        Device.mayFallAsleep = true;
    }

    function goBack() {
        if (root.page.leavesOnBack)
            Screens.back();
    }

    width: 1280
    height: 800
    title: qsTr("Lay On")
    color: Theme.ground
    Component.onCompleted: firstScreen ? Screens.reset(firstScreen, firstProperties) : Screens.reopen()
    onClosing: close => {
        close.accepted = !(closesByBackKey && (Screens.current === Screens.Field || Screens.current === Screens.Table)) && quitGuard.mayQuit();
        if (close.accepted)
            Herald.windowOpen = false; // Or it would keep the app running, with no way back to the field.
    }

    QuitController {
        id: quitGuard
    }

    Connections {
        target: App

        function onWarned(warning: string) {
            root.notice = warning;
        }
    }

    Binding {
        target: App.browser
        property: "shows"
        value: root.shows
    }

    Binding {
        target: App.browser
        property: "ground"
        value: Theme.ground
    }

    Connections {
        target: App.browser

        function onScreenWanted(screen: int, properties: var) {
            Screens.open(screen, properties);
        }
    }

    Connections {
        target: Screens

        function onRequested(file: string, properties: var) {
            Taps.guard();
            loader.forceActiveFocus();
            loader.setSource(file, properties);
        }
    }

    HeraldWindowLoader {
        marshalsWindow: root
    }

    Stage {
        id: stage
        objectName: "stage"
        corner: Qt.point(root.unsafe.left, root.unsafe.top)
        windowSize: Qt.size(root.width - corner.x - root.unsafe.right, root.height - corner.y - root.unsafe.bottom)
        pixelsPerMillimetre: Screen.pixelDensity
        keyboardHeight: Math.max(0, root.keyboardHeight - root.unsafe.bottom)
        keyboardRow: root.page ? root.page.keyboardRow : 0
        Keys.onEscapePressed: root.goBack()
        Keys.onBackPressed: root.goBack()

        Loader {
            id: loader
            anchors.fill: parent
        }

        Item {
            id: overlay
            anchors.fill: parent

            Binding {
                target: Viewport
                property: "overlay"
                value: overlay
            }
        }

        Lazy {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 2 * Theme.gap + Theme.target
            width: Theme.noticeWidth
            active: root.notice !== ""
            component: Notice {
                objectName: "launchNotice"
                text: root.notice
                onDismissed: root.notice = ""
            }
        }

        Lazy {
            anchors.centerIn: parent
            width: Theme.noticeWidth
            active: quitGuard.warning !== ""
            component: QuitNotice {
                guard: quitGuard
                onQuitWanted: root.close()
            }
        }
    }
}
