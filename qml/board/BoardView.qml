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
    property bool draggable: false
    property bool facesBothWays: false

    readonly property int turns: (quarterTurns + (board.blackIsNear ? 2 : 0)) % 4
    readonly property int cell: Math.max(1, Math.floor((Math.min(width, height) - (Viewport.compact ? 34 : 44)) / 8))
    // The one square that Tab reaches; the arrow keys go on from there.
    property int cursor: 12
    readonly property BoardGrid grid: BoardGrid {
        quarterTurns: root.turns
        cell: root.cell
        facesBothWays: root.facesBothWays
    }

    signal tapped(square: int)
    // Whoever hears it sets grid.lifted, if that piece may be dragged. Dropping it is then a tap where it lands.
    signal grabbed(square: int)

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

    Connections {
        target: root.board

        function onWalked(steps: int) {
            walk.duration = Math.min(500, 100 + 100 * steps);
            walk.restart();
        }
    }

    NumberAnimation {
        id: walk
        target: root.grid
        property: "walked"
        from: 0
        to: 1
        easing.type: Easing.OutQuad
    }

    Rectangle {
        id: field
        anchors.centerIn: parent
        width: 8 * root.cell
        height: width
        color: Theme.lightSquare
        // So that a finger is not looked for among all that is only drawn.
        enabled: false

        Repeater {
            model: 4

            BoardCoordinates {
                required property int index
                readonly property real offset: index % 2 === 0 ? -margin : field.width

                x: isAcross ? 0 : offset
                y: isAcross ? offset : 0
                grid: root.grid
                isAcross: index < 2
                margin: field.y
                color: root.held ? Theme.ink : "#F0DFA8"
            }
        }

        Repeater {
            model: 32

            Rectangle {
                required property int index

                x: (2 * (index % 4) + (Math.floor(index / 4) + root.turns + 1) % 2) * root.cell
                y: Math.floor(index / 4) * root.cell
                width: root.cell
                height: root.cell
                color: Theme.darkSquare
            }
        }

        Recycler {
            faces: root.board.marks

            SquareMark {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.ghosts

            SquareMark {
                grid: root.grid
                path: "marks/ghost"
            }
        }

        Recycler {
            faces: root.board.portals

            SquareMark {
                grid: root.grid
            }
        }

        // Apart from their plates, so that a portal can lie between.
        Recycler {
            faces: root.board.ghosts

            PieceImage {
                required property TokenFace face

                x: root.grid.xOf(face.square) + Math.round((root.cell - size) / 2)
                y: root.grid.yOf(face.square) + Math.round((root.cell - size) / 2)
                piece: face.piece
                size: root.cell * 0.72
                opacity: 0.55
            }
        }

        Recycler {
            faces: root.board.routes

            ArrowLeg {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.targets

            SquareMark {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.plates

            PiecePlate {
                grid: root.grid
            }
        }

        // A piece that passes over the others stays below the arrows and badges.
        Item {
            Repeater {
                model: root.board.pieces

                BoardPiece {
                    grid: root.grid
                }
            }
        }

        Recycler {
            faces: root.board.arrows

            ArrowLeg {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.names

            PieceName {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.badges

            PieceBadge {
                grid: root.grid
            }
        }

        Recycler {
            faces: root.board.tags

            BoardTag {
                grid: root.grid
            }
        }
    }

    Item {
        anchors.fill: field

        DragHandler {
            enabled: root.draggable && root.interactive
            target: null
            onCentroidChanged: if (active) root.grid.finger = centroid.position
            onActiveChanged: {
                if (active) {
                    root.grid.finger = centroid.position;
                    root.grabbed(root.grid.squareUnder(centroid.pressPosition));
                    return;
                }
                const [from, to] = Array.of(root.grid.lifted, root.grid.squareUnder(root.grid.finger));
                root.grid.lifted = -1;
                if (from >= 0 && to >= 0 && to !== from) {
                    root.tapped(to);
                    walk.complete();
                }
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
                width: root.cell
                height: root.cell
                text: face.description
                selected: face.selected
                activeFocusOnTab: index === root.cursor
                onActiveFocusChanged: if (activeFocus) root.cursor = index
                onClicked: root.tapped(index)
            }
        }
    }
}
