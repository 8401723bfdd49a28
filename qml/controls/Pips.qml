pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A ring for each of `count`, filled from the left.
Row {
    id: root

    required property int count
    property int filled: 0
    property int size: 16
    property color color: Theme.text

    spacing: Math.round(size / 5)

    Repeater {
        model: root.count

        Rectangle {
            required property int index

            width: root.size
            height: root.size
            radius: root.size / 2
            color: index < root.filled ? root.color : "transparent"
            border.color: root.color
            border.width: Math.max(2, Math.round(root.size / 8))
        }
    }
}
