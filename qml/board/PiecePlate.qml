import QtQuick
import LayOn

// What a cleared piece or a barrier stands on.
Art {
    required property BadgeFace face
    required property BoardGrid grid
    readonly property point place: grid.placeOf(face.piece)

    x: place.x + (grid.cell - width) / 2
    y: place.y + (grid.cell - width) / 2
    width: grid.cell - (face.piece.barrier ? 8 : 0)
    height: width
    path: `marks/${face.drawing}`
}
