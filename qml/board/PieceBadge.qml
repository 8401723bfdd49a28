import QtQuick
import LayOn

// A badge in a corner of its piece's square, below any that came first.
Art {
    id: root

    required property BadgeFace face
    required property BoardGrid grid

    readonly property point place: grid.placeOf(face.piece)
    readonly property bool isWide: face.wide
    // A heading stands at the edge of the square that it points to.
    readonly property bool isHeading: face.heading
    readonly property real reach: grid.cell * 0.5
    readonly property int room: grid.cell - (face.piece.named ? grid.nameRoom : 0)
    readonly property real inset: face.place * (height - 4) - 1

    objectName: `badge-${face.drawing}`
    x: place.x + (isHeading ? (grid.cell - width) / 2 + reach * Math.sin(rotation * Math.PI / 180)
                            : face.atLeft ? -1 : grid.cell - width + 1)
    y: place.y + (isHeading ? (grid.cell - height) / 2 - reach * Math.cos(rotation * Math.PI / 180)
                            : face.atTop ? inset : room - height - inset)
    width: isWide ? Math.round(height * 38 / 26) : height
    height: Math.round(Math.max(room < grid.cell ? 19 : 22, Math.min(room / 2, grid.cell * 26 / 68)) * (isHeading ? 0.8 : 1))
    rotation: isHeading ? face.bearing + 90 * grid.quarterTurns : 0
    path: `badges/${face.drawing}`
    color: face.trim

    PlainLabel {
        x: root.isWide ? root.width * 0.71 - width / 2 : (root.width - width) / 2
        y: (root.height - height) / 2 - (root.isWide ? 0 : 1)
        visible: root.face.number > 0
        text: visible ? root.face.number : ""
        size: root.height * 15 / 26
        heavy: true
        font.letterSpacing: root.face.number > 9 ? -0.13 * size : 0
        color: root.face.dark ? Theme.ivory : Theme.ink
    }
}
