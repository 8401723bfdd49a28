pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Shows one Sheet at a time, loaded when it is opened, with the clock that it covers.
Loader {
    id: root

    required property ClockFace clock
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

    onLoaded: {
        sheet.corner = sheetClock;
        sheet.open();
    }

    Component {
        id: sheetClock

        SheetClock {
            clock: root.clock
        }
    }

    Connections {
        target: root.sheet

        function onDismissed() {
            root.close();
        }
    }
}
