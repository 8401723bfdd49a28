pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Lines, each as high as its words.
Column {
    id: root

    required property FaceList lines

    Repeater {
        model: root.lines

        LineRow {
            width: root.width
            grows: true
        }
    }
}
