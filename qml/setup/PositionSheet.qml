pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The board editor.
Sheet {
    id: root

    required property SetupController setup
    readonly property PositionForm form: setup.position
    readonly property bool showsRights: form.tool === PositionForm.Rights

    objectName: "positionEditor"
    title: qsTr("Starting position")
    subtitle: Viewport.compact ? "" : qsTr("Each square becomes a home. For a match begun on paper, start as usual, then tap Marshal and Mend.")
    Component.onCompleted: form.open()

    BoardView {
        id: board
        width: Viewport.narrow ? Math.min(parent.width, parent.height - 310) : Viewport.portrait ? 620 : parent.height
        height: width
        x: Viewport.portrait ? (parent.width - width) / 2 : 0
        board: root.form.board
        interactive: true
        onTapped: square => root.form.tap(square)
    }

    Item {
        id: panel
        x: Viewport.portrait ? 0 : board.width + Theme.margin
        y: Viewport.portrait ? board.height + Theme.margin : 0
        width: parent.width - x
        height: parent.height - y

        ScrollColumn {
            id: tools

            readonly property real half: (innerWidth - Theme.gap) / 2

            objectName: "positionTools"
            width: parent.width
            height: use.y - Theme.gap

            SegmentedSwitch {
                objectName: "tool"
                width: parent.width
                keys: ["move", "erase", "rights"]
                labels: [qsTr("Move a piece"), qsTr("Take a piece off"), qsTr("Castling, en passant")]
                current: root.form.tool
                onChosen: index => root.form.tool = index
            }

            PositionRights {
                width: parent.width
                visible: root.showsRights
                heading: qsTr("May still castle")
                emptyText: qsTr("No King and Rook stand ready to.")
                rights: root.form.castlings
                onToggled: letter => root.form.toggleCastling(letter)
            }

            PositionRights {
                width: parent.width
                visible: root.showsRights
                heading: qsTr("May be taken en passant")
                emptyText: qsTr("No pawn can have just stepped past another.")
                rights: root.form.doubleSteps
                onToggled: square => root.form.toggleDoubleStep(square)
            }

            PiecePalette {
                width: parent.width
                visible: !root.showsRights
                form: root.form
                side: root.setup.white
            }

            PiecePalette {
                width: parent.width
                visible: !root.showsRights
                form: root.form
                side: root.setup.black
            }

            SegmentedSwitch {
                objectName: "turn"
                width: parent.width
                keys: ["white", "black"]
                labels: [qsTr("White to move"), qsTr("Black to move")]
                current: root.form.whiteToMove ? 0 : 1
                onChosen: index => root.form.whiteToMove = index === 0
            }

            Row {
                spacing: Theme.gap

                BigButton {
                    objectName: "clearBoard"
                    width: tools.half
                    text: qsTr("Clear the board")
                    iconName: "bin"
                    onClicked: root.form.clear()
                }

                BigButton {
                    objectName: "usualArray"
                    width: tools.half
                    text: qsTr("The usual array")
                    iconName: "undo"
                    onClicked: root.form.restoreArray()
                }
            }
        }

        BigButton {
            id: use
            objectName: "usePosition"
            anchors.bottom: parent.bottom
            width: parent.width
            primary: true
            text: qsTr("Use this position")
            size: Viewport.compact ? 22 : 28
            closed: reason !== ""
            reason: root.form.problem
            onClicked: if (root.form.apply()) root.dismiss()
        }
    }
}
