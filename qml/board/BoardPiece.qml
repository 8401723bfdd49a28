import QtQuick
import LayOn

// A piece, which is smaller if it stands on a plate.
PieceItem {
    required property PieceFace face
    required property BoardGrid grid
    readonly property point place: grid.placeOf(face)

    objectName: `piece-${face.home}`
    x: place.x + Math.round((grid.cell - width) / 2)
    y: place.y + Math.round((grid.cell - width) / 2)
    z: face.steps > 1 ? 1 : 0 // A route passes over others.
    width: face.square < 0 ? 0 : Math.floor(grid.cell * (face.cleared ? 0.56 : face.barrier ? 0.72 : 0.92))
    height: width
    piece: face.piece
}
