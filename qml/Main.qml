pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Window {
    id: root

    required property string firstScreen
    required property var firstProperties
    // Something to tell the marshal about how the app was opened.
    required property string notice

    readonly property Stage stage: stage
    readonly property ScreenPage page: loader.item as ScreenPage
    readonly property string shows: page ? page.shows : ""
    // In window pixels.
    property real keyboardHeight: OnScreenKeyboard.height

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
    Component.onCompleted: Screens.reset(firstScreen, firstProperties)

    Connections {
        target: Screens

        function onRequested(source: url, properties: var) {
            Taps.guard();
            loader.forceActiveFocus();
            loader.setSource(source, properties);
        }
    }

    HeraldWindowLoader {
        marshalsWindow: root
    }

    Stage {
        id: stage
        objectName: "stage"
        windowSize: Qt.size(root.width, root.height)
        pixelsPerMillimetre: Screen.pixelDensity
        keyboardHeight: root.keyboardHeight
        keyboardRow: root.page ? root.page.keyboardRow : 0
        Keys.onEscapePressed: root.goBack()
        Keys.onBackPressed: root.goBack()

        Loader {
            id: loader
            anchors.fill: parent
        }

        Lazy {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 2 * Theme.gap + Theme.target
            width: 776
            active: root.notice !== ""
            component: Notice {
                objectName: "launchNotice"
                text: root.notice
                onDismissed: root.notice = ""
            }
        }
    }
}
