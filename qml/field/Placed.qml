import QtQuick

// An item in one of FieldLayout's boxes.
Item {
    required property rect box

    x: box.x
    y: box.y
    width: box.width
    height: box.height
}
