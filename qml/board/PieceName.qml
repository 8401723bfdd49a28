import QtQuick
import LayOn

// A fighter's name under the piece: dark on gold until they have fought. With no room for the name, the gold is a bar.
Rectangle {
    id: root

    required property NameFace face
    required property BoardGrid grid
    readonly property point place: grid.placeOf(face.piece)

    objectName: `name-${face.piece.home}`
    x: place.x + (grid.cell - width) / 2
    y: place.y + grid.cell - height
    width: grid.nameRoom > 0 ? grid.cell - 2 : grid.cell / 2
    height: grid.nameRoom || (face.yetToFight ? 5 : 0)
    color: face.yetToFight ? Theme.gold : Theme.ink

    // A long name is made narrower, and keeps its height.
    PlainLabel {
        id: label
        anchors.centerIn: parent
        visible: root.grid.nameRoom > 0
        text: root.face.name
        size: root.grid.nameRoom * 0.8
        bold: true
        color: root.face.yetToFight ? Theme.ink : Theme.white
        Accessible.ignored: true
        transform: Scale {
            origin.x: label.width / 2
            xScale: Math.min(1, (root.width - 2) / label.width)
        }
    }
}
