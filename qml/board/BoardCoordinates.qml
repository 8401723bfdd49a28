pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The files' letters and the ranks' numbers, upright on all four sides.
BoardLayer {
    id: root

    required property BoardGrid grid
    required property real margin
    required property color color

    count: 32

    LabelItem {
        required property int index
        readonly property int line: index % 8
        readonly property bool isAcross: index < 16
        readonly property real offset: index % 16 < 8 ? -root.margin : 8 * root.grid.cell
        readonly property int square: isAcross ? root.grid.squareAt(line, 0) : root.grid.squareAt(0, line)

        x: isAcross ? line * root.grid.cell : offset
        y: isAcross ? offset : line * root.grid.cell
        width: isAcross ? root.grid.cell : root.margin
        height: isAcross ? root.margin : root.grid.cell
        text: isAcross === (root.grid.quarterTurns % 2 === 0) ? "abcdefgh"[square % 8] : Math.floor(square / 8) + 1
        size: Math.max(15, Theme.leastText)
        bold: true
        color: root.color
        horizontalAlignment: Qt.AlignHCenter
        verticalAlignment: Qt.AlignVCenter
    }
}
