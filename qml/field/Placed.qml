import QtQuick

// An item in one of FieldLayout's boxes.
Item {
    required property rect box

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    clip: true // So that a finger is looked for only in the box where it fell.
}
