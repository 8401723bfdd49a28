import QtQuick

// An item in one of a FieldLayout's boxes.
Item {
    required property rect box

    x: box.x
    y: box.y
    width: box.width
    height: box.height
}
