import QtQuick
import LayOn

// One of qml/assets/marks, over a whole square.
Art {
    required property TokenFace face
    required property BoardGrid grid

    x: grid.xOf(face.square)
    y: grid.yOf(face.square)
    width: grid.cell
    height: grid.cell
    path: `marks/${face.drawing}`
}
