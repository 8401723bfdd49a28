import QtQuick
import LayOn

// Upright: a line at the top, the board, the question and its answers, then Undo and HOLD. On its side, the board has
// the left, and the rest a column.
FieldLayout {
    // For all the answers to be in sight. Upright, the board gives way to them as far as it can.
    required property real answersHeight

    readonly property int footY: height - 68
    readonly property int boardSize: portrait ? Math.min(width - 8, Math.max(290, footY - 140 - answersHeight))
                                              : Math.min(height - 8, width - 412)
    readonly property int columnX: portrait ? 4 : boardSize + 8
    readonly property int columnWidth: width - columnX - 4
    readonly property int headY: portrait ? boardSize + 68 : 64
    readonly property int undoWidth: Math.round(columnWidth * 0.44)
    // While a keyboard is up, Undo and HOLD ride above it.
    readonly property int rowY: footY - Viewport.hiddenBelow

    marshal: box(columnX, 4, 56, 56)
    title: box(columnX + 60, 4, columnWidth - 60, 56)
    board: portrait ? box(Math.floor((width - boardSize) / 2), 64, boardSize, boardSize)
                    : box(4, Math.floor((height - boardSize) / 2), boardSize, boardSize)
    head: box(columnX, headY, columnWidth, 62)
    answers: box(columnX, headY + 66, columnWidth, footY - headY - 72)
    undo: box(columnX, rowY, undoWidth, 64)
    hold: box(columnX + undoWidth + 6, rowY, columnWidth - undoWidth - 6, 64)
    sheet: box(4, 4, width - 8, footY - 8)
}
