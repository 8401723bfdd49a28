import QtQuick
import LayOn

// Where the squares lie when the board is turned clockwise by quarters. Square 0 is a1, and 63 is h8.
QtObject {
    id: root

    required property int quarterTurns
    required property real cell
    // How much of their walk the pieces that have just moved have done.
    property real walked: 1
    // The square whose piece is being dragged, or -1, and where the finger is.
    property int lifted: -1
    property point finger
    // Whether the pieces of the team at the top are the right way up for someone who sits there.
    property bool facesBothWays: false
    // The height of a fighter's name. A small board has no room for one.
    readonly property int nameRoom: Preferences.emphasis === Preferences.Pieces || cell < 40 ? 0
                                  : Math.max(Theme.leastText + 2, Math.round(cell * (Preferences.emphasis === Preferences.Names ? 0.4 : 0.25)))

    function columnOf(square: int): int {
        const line = root.quarterTurns % 2 === 0 ? square % 8 : Math.floor(square / 8);
        return root.quarterTurns < 2 ? line : 7 - line;
    }

    function rowOf(square: int): int {
        const line = root.quarterTurns % 2 === 0 ? Math.floor(square / 8) : square % 8;
        return root.quarterTurns % 3 === 0 ? 7 - line : line;
    }

    function squareAt(column: int, row: int): int {
        const file = [column, row, 7 - column, 7 - row][root.quarterTurns];
        const rank = [7 - row, column, row, 7 - column][root.quarterTurns];
        return rank * 8 + file;
    }

    // -1 off the board.
    function squareUnder(spot: point): int {
        const [column, row] = Array.of(Math.floor(spot.x / root.cell), Math.floor(spot.y / root.cell));
        return Math.min(column, row) < 0 || Math.max(column, row) > 7 ? -1 : root.squareAt(column, row);
    }

    function xOf(square: int): real {
        return root.columnOf(square) * root.cell;
    }

    function yOf(square: int): real {
        return root.rowOf(square) * root.cell;
    }

    // A piece is on its new square at once, and only its picture slides after it.
    function placeOf(piece: PieceFace): point {
        if (root.lifted >= 0 && piece.square === root.lifted)
            return Qt.point(root.finger.x - root.cell / 2, root.finger.y - root.cell / 2);
        if (piece.steps === 0)
            return Qt.point(root.xOf(piece.square), root.yOf(piece.square));
        const taken = root.walked * piece.steps;
        const from = piece.squareAfter(Math.floor(taken));
        const to = piece.squareAfter(Math.floor(taken) + 1);
        const along = taken % 1;
        return Qt.point(root.xOf(from) * (1 - along) + root.xOf(to) * along,
                        root.yOf(from) * (1 - along) + root.yOf(to) * along);
    }
}
