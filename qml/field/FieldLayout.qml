import QtQuick
import LayOn

// Where each part of the field screen stands. The left hand mirrors the columns.
QtObject {
    id: root

    required property real width
    required property real height
    required property bool hasNames

    readonly property bool portrait: height > width

    property rect marshal
    property rect title
    property rect board
    property rect head
    property rect answers
    property rect undo
    property rect hold
    property rect sheet

    function box(x: real, y: real, width: real, height: real): rect {
        return Qt.rect(Theme.leftHand ? root.width - x - width : x, y, width, height);
    }
}
