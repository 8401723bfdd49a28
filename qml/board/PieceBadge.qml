import QtQuick
import LayOn

// A badge in a corner of its piece's square, below any that came first.
Art {
    id: root

    // "CORNER PLACE DRAWING TINCTURE NUMBER"
    required property string modelData
    required property BoardGrid grid

    readonly property string corner: modelData.split(" ")[0]
    readonly property int place: Number(modelData.split(" ")[1])
    readonly property string drawing: modelData.split(" ")[2]
    readonly property int number: Number(modelData.split(" ")[4])
    readonly property bool isWide: drawing === "prisoners" || drawing === "convert"
    // A heading's number is its bearing, and it stands at that edge of the square.
    readonly property bool isHeading: corner === "heading"
    readonly property real reach: grid.cell * 0.5
    readonly property real inset: place * (height - 4) - 1

    objectName: `badge-${drawing}`
    x: isHeading ? (grid.cell - width) / 2 + reach * Math.sin(rotation * Math.PI / 180)
                 : corner.endsWith("left") ? -1 : grid.cell - width + 1
    y: isHeading ? (grid.cell - height) / 2 - reach * Math.cos(rotation * Math.PI / 180)
                 : corner.startsWith("top") ? inset : grid.cell - height - inset
    width: isWide ? height * 38 / 26 : height
    height: Math.round(Math.max(22, grid.cell * 26 / 68) * (isHeading ? 0.8 : 1))
    rotation: isHeading ? number + 90 * grid.quarterTurns : 0
    path: `badges/${drawing}`
    color: Theme.pieceTincture(modelData.split(" ")[3])

    PlainLabel {
        x: root.isWide ? root.width * 0.71 - width / 2 : (root.width - width) / 2
        y: (root.height - height) / 2 - (root.isWide ? 0 : 1)
        visible: root.number > 0 && !root.isHeading
        text: visible ? root.number : ""
        size: root.height * 15 / 26
        font.weight: Font.ExtraBold
        font.letterSpacing: root.number > 9 ? -2 : 0
        color: root.drawing === "prisoners" ? Theme.ivory : Theme.ink
    }
}
