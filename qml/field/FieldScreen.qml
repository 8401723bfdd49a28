pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The live match: one layout for every prompt and game.
ScreenPage {
    id: root

    readonly property FieldController field: FieldController {
        onMovedOn: boardToo => root.guard(boardToo)
        onFighterWanted: home => root.openMenu({home: home})
        onIncidentWanted: home => root.openMenu({isIncident: true, home: home})
        onFinishWanted: root.ways.finishWanted()
        onRematchWanted: Screens.reset(Screens.Setup, {rematchOf: matchId})
        onNewMatchWanted: Screens.reset(Screens.Setup, {occasionId: occasionId})
        onTournamentWanted: id => Screens.reset(Screens.Tournament, {tournamentId: id})
        onReviewWanted: exporting => Screens.open(Screens.Review, {matchId: matchId, exporting: exporting})
    }
    readonly property TimeController time: TimeController {}
    readonly property ForecastController forecast: ForecastController {
        field: root.field
        time: root.time
        onTaken: sheets.close()
    }
    readonly property ComputerController computer: ComputerController {
        field: root.field
        pause: 1500
        waitsAfterUndo: true
    }
    readonly property CoachController coach: CoachController {
        field: root.field
    }
    readonly property bool hasEndedDrill: coach.finished
    readonly property SaveController saving: SaveController {
        onTapFailed: if (!sheets.isShowing("SaveSheet.qml")) sheets.close()
    }
    readonly property TabletFieldLayout tabletLayout: TabletFieldLayout {
        width: root.width
        height: root.height
        hasNames: root.field.hasNames
    }
    readonly property PhoneFieldLayout phoneLayout: PhoneFieldLayout {
        width: root.width
        height: root.height
        hasNames: root.field.hasNames
        answersHeight: 0
    }
    readonly property FieldLayout layout: Viewport.compact ? phoneLayout : tabletLayout
    readonly property FieldWays ways: FieldWays {
        onFinishWanted: sheets.open("FinishSheet.qml", {time: root.time, forecast: root.forecast})
        onComputerWanted: sheets.open("ComputerSheet.qml", {computer: root.computer, field: root.field})
        onSavingWanted: sheets.open("SaveSheet.qml", {saving: root.saving})
        onHeraldWanted: sheets.open("HeraldMenu.qml", {})
        onSummaryWanted: sheets.open("SummarySheet.qml", {field: root.field, time: root.time, forecast: root.forecast, saving: root.saving, ways: root.ways})
        onRowTapped: row => root.openMenu({trayRow: row})
        onFightersWanted: team => root.openMenu({fightersOf: team})
        onRuleWanted: rule => root.showRule(rule)
    }

    function guard(boardToo: bool) {
        answersGuard.start();
        undoGuard.start();
        veil.fall();
        if (boardToo)
            boardGuard.start();
    }

    function openMenu(properties: var) {
        sheets.open("MarshalMenu.qml", Object.assign({time: root.time, field: root.field, ways: root.ways}, properties));
    }

    function showRule(rule: string) {
        sheets.open("RulebookSheet.qml", {rule: rule});
    }

    shows: `field ${field.prompt}`
    keyboardRow: layout.hold.height + 20
    leavesOnBack: false
    onHasEndedDrillChanged: if (hasEndedDrill) sheets.open("DrillReportSheet.qml", {coach: coach})
    Keys.onPressed: event => event.accepted = keys.take(event.key, event.modifiers, event.isAutoRepeat)

    FieldKeys {
        id: keys
        field: root.field
        covered: sheets.isOpen
        answersInert: answersGuard.active
        boardInert: boardGuard.active
        onHoldPressed: hold.press()
        onMenuPressed: marshal.activate()
    }

    ClockSounds {
        time: root.time
    }

    Placed {
        box: root.layout.marshal

        BigButton {
            id: marshal
            objectName: "marshal"
            anchors.fill: parent
            text: qsTr("Marshal")
            iconName: "menu"
            iconOnly: Viewport.compact
            size: 20
            onClicked: root.openMenu({})
        }
    }

    Placed {
        box: root.layout.board
        visible: !(Viewport.low && sheets.isOpen) // Or one rank would be left to tap, under the sheet.

        BoardView {
            id: board
            objectName: "board"
            width: parent.width
            height: parent.height
            board: root.field.board
            quarterTurns: root.field.quarterTurns
            held: hold.held
            interactive: true
            onTapped: square => root.field.tapSquare(square)
        }

        TapGuard {
            id: boardGuard
            anchors.fill: parent
        }
    }

    Placed {
        box: root.layout.head

        Tappable {
            objectName: "head"
            anchors.fill: parent
            text: qsTr("%1. Open its rule").arg(root.field.question.title)
            onClicked: root.showRule(root.field.question.rule)

            PromptHead {
                anchors.fill: parent
                clock: root.time.clock
                kicker: root.field.question.kicker
                title: root.field.question.title
                aside: Viewport.compact ? "" : root.field.question.aside
                linked: true
                rule: root.field.question.rule
            }
        }
    }

    Placed {
        box: root.layout.answers

        Item {
            id: answers
            objectName: "answers"
            width: parent.width
            height: parent.height

            Repeater {
                model: root.field.questions

                QuestionPanel {
                    id: panel
                    width: answers.width
                    height: answers.height
                    visible: face === root.field.question

                    Binding {
                        target: root.phoneLayout
                        property: "answersHeight"
                        value: panel.implicitHeight
                        when: Viewport.compact && panel.face === root.field.question
                        restoreMode: Binding.RestoreNone
                    }
                }
            }
        }

        Veil {
            id: veil
            anchors.fill: parent
        }

        TapGuard {
            id: answersGuard
            anchors.fill: parent
            onActiveChanged: if (!active) veil.lift()
        }
    }

    Lazy {
        anchors.fill: parent
        component: Viewport.compact ? phoneFringe : tabletFringe

        Component {
            id: tabletFringe

            TabletFringe {
                field: root.field
                time: root.time
                saving: root.saving
                forecast: root.forecast
                coach: root.coach
                ways: root.ways
                layout: root.tabletLayout
                turns: board.turns
            }
        }

        Component {
            id: phoneFringe

            PhoneFringe {
                field: root.field
                time: root.time
                saving: root.saving
                forecast: root.forecast
                coach: root.coach
                ways: root.ways
                layout: root.phoneLayout
            }
        }
    }

    Placed {
        box: root.layout.sheet

        FieldSheets {
            id: sheets
            anchors.fill: parent
            clock: root.time.clock
            onClosed: root.forceActiveFocus()
        }
    }

    Placed {
        box: root.layout.undo

        // A phone has no other room for Redo.
        Lazy {
            id: redo
            x: Theme.leftHand ? 0 : parent.width - width
            width: active ? 64 : 0
            height: parent.height
            active: Viewport.compact && root.field.redoLabel !== ""
            component: BigButton {
                objectName: "redo"
                text: qsTr("Redo")
                detail: root.field.redoLabel
                iconName: "redo"
                iconOnly: true
                onClicked: {
                    Taps.guard();
                    root.field.redo();
                }
            }
        }

        UndoButton {
            x: Theme.leftHand ? parent.width - width : 0
            width: parent.width - (redo.active ? redo.width + 4 : 0)
            height: parent.height
            label: root.field.undoLabel
            onClicked: root.field.undo()
            onRefused: root.field.undo()
        }

        TapGuard {
            id: undoGuard
            anchors.fill: parent
        }
    }

    Placed {
        box: root.layout.hold

        HoldButton {
            id: hold
            anchors.fill: parent
            held: root.field.held && !closed
            closed: root.field.over
            time: root.time
            onToggled: root.field.toggleHold()
        }
    }
}
