import QtQuick

// Where the squares lie when the board is turned clockwise by quarters. Square 0 is a1, and 63 is h8.
QtObject {
    id: root

    required property int quarterTurns
    required property real cell

    function columnOf(square: int): int {
        const file = square % 8;
        const rank = Math.floor(square / 8);
        return [file, rank, 7 - file, 7 - rank][root.quarterTurns];
    }

    function rowOf(square: int): int {
        const file = square % 8;
        const rank = Math.floor(square / 8);
        return [7 - rank, file, rank, 7 - file][root.quarterTurns];
    }

    function squareAt(column: int, row: int): int {
        const file = [column, row, 7 - column, 7 - row][root.quarterTurns];
        const rank = [7 - row, column, row, 7 - column][root.quarterTurns];
        return rank * 8 + file;
    }

    function xOf(square: int): real {
        return root.columnOf(square) * root.cell;
    }

    function yOf(square: int): real {
        return root.rowOf(square) * root.cell;
    }
}
