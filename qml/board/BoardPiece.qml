import QtQuick
import LayOn

// A piece, which is smaller if it stands on a plate or over a name.
PieceItem {
    required property PieceFace face
    required property BoardGrid grid
    readonly property point place: grid.placeOf(face)
    readonly property int room: grid.cell - (face.named ? grid.nameRoom : 0)

    objectName: `piece-${face.home}`
    x: place.x + Math.round((grid.cell - width) / 2)
    y: place.y + Math.round((room - width) / 2)
    z: face.steps > 1 || face.square === grid.lifted ? 1 : 0 // A route passes over others.
    width: face.square < 0 ? 0 : Math.min(room, Math.floor(grid.cell * (face.cleared ? 0.56 : face.barrier ? 0.72 : 0.92)))
    height: width
    rotation: grid.facesBothWays && face.piece.livery.white === (grid.quarterTurns === 2) ? 180 : 0
    piece: face.piece
}
