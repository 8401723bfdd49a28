pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The board in its frame. Keep it square. It is given what it shows, and signals the square that was tapped.
Rectangle {
    id: root

    required property BoardModel board
    // Clockwise, on top of the turn that puts the near team at the foot.
    property int quarterTurns: 0
    property bool interactive: false
    property bool held: false

    readonly property int turns: (quarterTurns + (board.blackIsNear ? 2 : 0)) % 4
    readonly property int cell: Math.max(1, Math.floor((Math.min(width, height) - 44) / 8))
    // The one square that Tab reaches; the arrow keys go on from there.
    property int cursor: 12
    readonly property BoardGrid grid: BoardGrid {
        quarterTurns: root.turns
        cell: root.cell
    }

    signal tapped(square: int)

    function moveCursor(right: int, down: int) {
        const within = line => Math.max(0, Math.min(7, line));
        const square = root.grid.squareAt(within(root.grid.columnOf(root.cursor) + right),
                                          within(root.grid.rowOf(root.cursor) + down));
        targets.itemAt(square).forceActiveFocus();
    }

    radius: Theme.radius
    color: held ? Theme.gold : Theme.head
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)

    Rectangle {
        id: field
        anchors.centerIn: parent
        width: 8 * root.cell
        height: width
        color: Theme.lightSquare

        BoardCoordinates {
            grid: root.grid
            margin: field.y
            color: root.held ? Theme.ink : "#F0DFA8"
        }

        Repeater {
            model: 32

            Rectangle {
                required property int index
                readonly property int square: 2 * index + Math.floor(index / 4) % 2

                x: root.grid.xOf(square)
                y: root.grid.yOf(square)
                width: root.cell
                height: root.cell
                color: Theme.darkSquare
            }
        }

        Repeater {
            model: root.board.portals

            Art {
                required property TokenFace face

                x: root.grid.xOf(face.square)
                y: root.grid.yOf(face.square)
                z: 1
                width: root.cell
                height: root.cell
                path: `marks/portal-${face.drawing}`
            }
        }

        Repeater {
            model: root.board.squares

            Art {
                required property SquareFace face
                required property int index

                x: root.grid.xOf(index)
                y: root.grid.yOf(index)
                z: face.mark === "open" || face.mark === "choosable" ? 3 : 0
                width: root.cell
                height: root.cell
                visible: path !== ""
                path: face.mark !== "none" ? `marks/${face.mark}` : face.promotes ? `marks/promotes-${face.promotes}` : ""
            }
        }

        Repeater {
            model: root.board.ghosts

            Art {
                required property TokenFace face

                x: root.grid.xOf(face.square)
                y: root.grid.yOf(face.square)
                width: root.cell
                height: root.cell
                path: "marks/ghost"
            }
        }

        // Apart from their plates, so that a portal can lie between.
        Repeater {
            model: root.board.ghosts

            FigureImage {
                required property TokenFace face

                x: root.grid.xOf(face.square) + (root.cell - size) / 2
                y: root.grid.yOf(face.square) + (root.cell - size) / 2
                z: 2
                figure: face.drawing
                size: root.cell * 0.72
                opacity: 0.55
            }
        }

        Repeater {
            model: root.board.legs

            ArrowLeg {
                grid: root.grid
                z: face.first && face.last && !face.faint ? 6 : 2
            }
        }

        Repeater {
            model: root.board.pieces

            BoardPiece {
                grid: root.grid
                z: walking ? 5 : 4
                badgeZ: 6.5
            }
        }

        Repeater {
            model: root.board.tags

            BoardTag {
                grid: root.grid
                z: 7
            }
        }

        Repeater {
            id: targets
            model: root.interactive ? root.board.squares : null

            Tappable {
                required property SquareFace face
                required property int index

                objectName: `square-${face.name}`
                x: root.grid.xOf(index)
                y: root.grid.yOf(index)
                z: 8
                width: root.cell
                height: root.cell
                text: face.description
                selected: face.mark === "selected"
                activeFocusOnTab: index === root.cursor
                onActiveFocusChanged: if (activeFocus) root.cursor = index
                onClicked: root.tapped(index)
            }
        }
    }
}
