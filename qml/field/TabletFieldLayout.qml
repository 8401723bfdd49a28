import QtQuick
import LayOn

// Spare room goes to the board.
FieldLayout {
    readonly property int footY: height - 132
    // In landscape, where the prompt's column begins; in portrait, the right edge.
    readonly property int boardEnd: portrait ? width - 12 : width - 460
    readonly property int boardFoot: portrait ? height - 652 : footY - 8
    readonly property int boardSize: Math.min(boardEnd - 232, boardFoot - 72)
    // While a keyboard is up, Undo and HOLD ride above it.
    readonly property int rowY: footY - Viewport.hiddenBelow

    marshal: box(12, 8, 212, 56)
    title: box(232, 8, boardEnd - (hasNames ? 468 : 400), 56)
    readonly property rect names: box(boardEnd - 228, 8, 64, 56)
    readonly property rect turnBoard: box(boardEnd - 160, 8, 92, 56)
    readonly property rect herald: box(boardEnd - 64, 8, 64, 56)
    readonly property rect trays: portrait ? box(12, 68, 212, boardFoot - 64) : box(12, 72, 212, boardFoot - 72)
    board: box(Math.floor((232 + boardEnd - boardSize) / 2),
               Math.floor((72 + boardFoot - boardSize) / 2), boardSize, boardSize)
    readonly property rect heraldLine: portrait ? box(12, boardFoot + 8, width - 24, 84)
                                                : box(232, footY, boardEnd - 232, 120)
    head: portrait ? box(12, boardFoot + 100, width - 24, 72) : box(width - 448, 8, 436, 104)
    answers: portrait ? box(12, boardFoot + 180, width - 24, 328)
                      : box(width - 448, 120, 436, footY - 132)
    undo: box(12, rowY, 212, 120)
    hold: portrait ? box(232, rowY, width - 244, 120) : box(width - 448, rowY, 436, 120)
    sheet: box(12, 8, width - 24, footY - 16)
}
