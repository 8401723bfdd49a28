pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A game across the tablet, or against the computer. Each player has a panel, which is the right way up for them.
ScreenPage {
    id: root

    readonly property FieldController field: FieldController {}
    readonly property TableController table: TableController {}
    readonly property ComputerController computer: ComputerController {
        field: root.field
        pause: 500
    }
    readonly property SaveController saving: SaveController {}
    readonly property bool isForTwo: !table.white.isComputer && !table.black.isComputer
    readonly property bool blackIsNear: table.white.isComputer

    readonly property int edge: Viewport.compact ? 4 : Theme.margin
    readonly property bool showsMoves: !Viewport.compact && !Viewport.portrait
    readonly property int barHeight: Theme.target + edge
    // Upright: the far player, the board, the near player, the bar. On its side, the players share a column.
    readonly property int leastSeat: Viewport.compact ? 124 : 160
    readonly property int movesWidth: showsMoves ? 216 : 0
    readonly property int boardSize: Viewport.portrait ? Math.min(width - 2 * edge, height - barHeight - 2 * leastSeat - 4 * edge)
                                                       : Math.min(height - 2 * edge, width - movesWidth - (Viewport.compact ? 404 : 340))
    readonly property int seatHeight: Viewport.portrait ? Math.min(Viewport.compact ? 190 : 240, (height - barHeight - boardSize - 4 * edge) / 2)
                                                        : Math.min(300, (height - 3 * edge - (showsMoves ? 0 : barHeight)) / 2)
    readonly property int seatX: Viewport.portrait ? edge : board.x + boardSize + edge

    function openSheet(file: string, properties: var) {
        sheets.setSource(Qt.resolvedUrl(file), properties);
        (sheets.item as Sheet).open();
    }

    shows: `table ${field.prompt}`
    leavesOnBack: false

    StartController {
        id: starter

        onStarted: Screens.reset(Screens.Table, {})
    }

    BoardView {
        id: board

        objectName: "board"
        x: Viewport.portrait ? Math.round((root.width - width) / 2) : root.edge + root.movesWidth
        y: Math.round((root.height - height - (Viewport.portrait ? root.barHeight : 0)) / 2)
        width: root.boardSize
        height: width
        board: root.field.board
        quarterTurns: root.blackIsNear ? 2 : 0
        held: root.field.held
        interactive: true
        enabled: !root.computer.isToDecide && !root.field.held && !root.field.over
        draggable: true
        facesBothWays: root.isForTwo
        onTapped: square => root.field.tapSquare(square)
        onGrabbed: square => grid.lifted = square >= 0 && root.field.lift(square) ? square : -1
    }

    Repeater {
        model: 2

        SeatPanel {
            required property int index
            readonly property bool isFar: index === 0

            x: root.seatX
            y: Viewport.portrait ? (isFar ? board.y - height - root.edge : board.y + board.height + root.edge)
                                 : isFar ? root.edge : root.height - height - root.edge
            width: root.width - x - root.edge
            height: seat.isComputer ? Math.min(root.seatHeight, root.leastSeat) : root.seatHeight
            rotation: isFar && root.isForTwo ? 180 : 0
            seat: isFar === root.blackIsNear ? root.table.white : root.table.black
            table: root.table
            field: root.field
            computer: root.computer
            onAgainWanted: starter.playAgain()
            onReviewWanted: Screens.open(Screens.Review, {matchId: root.field.matchId})
        }
    }

    Card {
        x: root.edge
        y: bar.y + bar.height + root.edge
        width: root.movesWidth - root.edge
        height: root.height - y - root.edge
        visible: root.showsMoves

        Lazy {
            anchors.fill: parent
            anchors.margins: Theme.gap
            active: root.showsMoves

            component: MoveList {
                table: root.table
            }
        }
    }

    EvenGrid {
        id: bar

        x: root.showsMoves ? root.edge : root.seatX
        y: root.showsMoves ? root.edge : Viewport.portrait ? root.height - root.barHeight : Math.round((root.height - height) / 2)
        width: root.showsMoves ? root.movesWidth - root.edge : root.width - x - root.edge
        height: down * (Theme.target + spacing) - spacing
        count: 2 + (moves.visible ? 1 : 0) + (pause.visible ? 1 : 0)
        columns: root.showsMoves ? 1 : count
        spacing: 4

        SeatButton {
            objectName: "back"
            text: qsTr("Home")
            iconName: Viewport.compact ? "" : "home"
            onClicked: {
                root.table.pause();
                Screens.reset(Screens.Home, {});
            }
        }

        SeatButton {
            objectName: "rules"
            text: qsTr("Rules")
            detail: Viewport.compact ? "" : root.table.game
            iconName: Viewport.compact ? "" : "book"
            onClicked: root.openSheet("RulebookSheet.qml", {rule: root.table.rule})
        }

        SeatButton {
            id: moves

            objectName: "showMoves"
            visible: !root.showsMoves
            text: qsTr("Moves")
            onClicked: root.openSheet("MovesSheet.qml", {table: root.table})
        }

        SeatButton {
            id: pause

            objectName: "pause"
            visible: root.table.white.clock.present
            text: qsTr("Pause")
            iconName: Viewport.compact ? "" : "pause"
            closed: root.field.held || root.field.over
            onClicked: root.field.toggleHold()
        }
    }

    Lazy {
        x: board.x
        y: board.y
        width: board.width
        height: Theme.target
        active: root.saving.failed

        component: SaveBanner {
            saving: root.saving
            onOptionsWanted: root.openSheet("SaveSheet.qml", {saving: root.saving})
        }
    }

    Loader {
        id: sheets

        anchors.fill: parent
    }

    StartProblem {
        starter: starter
    }
}
