pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The Marshal menu, and each question that it leads to.
Sheet {
    id: root

    required property TimeController time
    required property FieldController field
    required property FieldWays ways
    // Where to begin, if not at the menu: at a tray's row, a team's fighters, an incident, or who plays a piece.
    property TrayRowFace trayRow
    property livery fightersOf
    property bool isIncident: false
    property int home: -1

    readonly property MarshalController desk: MarshalController {
        onTurned: {
            Taps.guard();
            body.forceActiveFocus();
        }
        onStayed: Taps.guard()
        onFinished: root.dismiss()
        onPiecePicked: picked => {
            root.field.tapPiece(picked);
            root.dismiss();
        }
        onFinishByWanted: root.ways.finishWanted()
        onComputerWanted: root.ways.computerWanted()
        onHomeWanted: Screens.reset(Screens.Home, {})
    }
    readonly property MarshalPageFace page: desk.page
    readonly property bool isAtMenu: page.part === MarshalPageFace.Menu

    objectName: "marshalMenu"
    title: page.title
    subtitle: page.hint
    Component.onCompleted: {
        if (isIncident)
            desk.beginIncident(home);
        else if (fightersOf.present)
            desk.beginFighters(fightersOf);
        else
            desk.begin(trayRow, home);
    }

    Item {
        id: body

        readonly property bool isUpright: height > width
        readonly property bool hasAnswers: root.page.sections.count > 0 || root.page.part !== MarshalPageFace.Tiles
        // What a phone's board leaves for the strip, the answers and the verdict.
        readonly property int restHeight: strip.height + (hasAnswers ? 150 : 16) + (verdict.visible ? verdict.height + Theme.margin : 0)
        readonly property int boardSize: Viewport.compact ? (isUpright ? Math.min(width, height - restHeight) : Math.min(height, width - 420))
                                       : isUpright ? Math.max(492, height - 560) : Math.min(height, width - 600)
        // The house options need the whole height, so they stand where a board would.
        readonly property bool isSplit: root.page.part === MarshalPageFace.Options && !isUpright
        readonly property int boardRoom: isSplit ? width - (Viewport.compact ? 230 : 340) : root.page.hasBoard ? boardSize + Theme.margin : 0

        function stepBack(event: KeyEvent) {
            event.accepted = !root.isAtMenu;
            root.desk.back();
        }

        anchors.fill: parent
        Keys.onEscapePressed: event => stepBack(event)
        Keys.onBackPressed: event => stepBack(event)

        Lazy {
            x: body.isUpright ? Math.round((body.width - width) / 2) : Theme.leftHand ? body.width - width : 0
            y: body.isUpright ? strip.height + Theme.margin : 0
            width: body.boardSize
            height: width
            active: root.page.hasBoard
            component: BoardView {
                objectName: "marshal-board"
                board: root.page.board
                quarterTurns: root.field.quarterTurns
                interactive: root.page.takesSquares
                onTapped: square => root.desk.tapSquare(square)
            }
        }

        Item {
            id: side
            x: Theme.leftHand ? body.width - width : 0
            width: body.boardRoom - Theme.margin
            height: body.height
        }

        ColumnLayout {
            x: body.isUpright || Theme.leftHand ? 0 : body.boardRoom
            width: body.isUpright ? body.width : body.width - body.boardRoom
            height: body.height
            spacing: Theme.margin

            MarshalStrip {
                id: strip
                Layout.fillWidth: true
                Layout.bottomMargin: body.isUpright ? body.boardRoom : 0
                visible: !root.isAtMenu || Viewport.compact && root.desk.refusal !== ""
                desk: root.desk
            }

            RefusalCard {
                Layout.fillWidth: true
                Layout.preferredHeight: body.isSplit ? 160 : 76
                visible: why !== "" && !Viewport.compact
                why: root.desk.refusal
                rule: root.desk.refusalRule
                onRuleWanted: root.desk.explainRefusal()
                onDismissed: root.desk.dismissRefusal()
            }

            Item {
                id: middle
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: !body.isSplit

                MarshalAnswers {
                    parent: body.isSplit ? side : middle
                    anchors.fill: parent
                    desk: root.desk
                    clock: root.time.clock
                }
            }

            MarshalVerdict {
                id: verdict
                Layout.fillWidth: true
                Layout.fillHeight: stacked
                page: root.page
                stacked: body.isSplit
            }
        }
    }
}
