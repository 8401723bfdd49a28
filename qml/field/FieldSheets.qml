import QtQuick
import LayOn

// Shows one Sheet at a time, loaded when it is opened.
Loader {
    id: root

    readonly property Sheet sheet: item as Sheet
    readonly property bool isOpen: sheet !== null

    signal closed

    function open(file: string, properties: var) {
        root.setSource(Qt.resolvedUrl(file), properties);
    }

    function close() {
        root.setSource("", {});
        root.closed();
    }

    function isShowing(file: string): bool {
        return String(root.source).endsWith(file);
    }

    onLoaded: sheet.open()

    Connections {
        target: root.sheet

        function onDismissed() {
            root.close();
        }
    }
}
