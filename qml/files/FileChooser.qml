import QtQuick
import LayOn

// Asks for a file or a folder: with the browser's picker, the system's, or else our own.
Item {
    id: root

    property string title
    property bool wantsFolder: false

    // Qt cannot say whether a Linux desktop lends it a picker, and the one that Qt falls back on is made for a mouse.
    readonly property bool hasSystemPicker: Qt.platform.os !== "linux" && Qt.platform.os !== "unix"

    signal chosen(place: url)

    function open() {
        if (App.browser.present)
            App.browser.fileWanted();
        else if (root.hasSystemPicker)
            loader.setSource(root.wantsFolder ? "SystemFolderDialog.qml" : "SystemFileDialog.qml", {chooser: root});
        else
            loader.setSource("FilePicker.qml", {chooser: root});
    }

    Loader {
        id: loader
        parent: Viewport.overlay
        anchors.fill: parent
    }

    Connections {
        target: App.browser
        enabled: !root.wantsFolder

        function onFilePicked(file: url) {
            root.chosen(file);
        }
    }
}
