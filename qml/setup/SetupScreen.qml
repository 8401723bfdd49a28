pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Four steps in any order. Every name is optional.
ScreenPage {
    id: root

    property string rematchOf
    property string occasionId
    // With these, a tournament's pairing.
    property string tournamentId
    property int pairing
    property bool preparing
    // A rematch opens where the sides can be swapped.
    property string step: tournamentId ? "lineup" : rematchOf ? "teams" : "match"
    readonly property string purpose: tournamentId ? qsTr("Match %1").arg(pairing + 1) : rematchOf ? qsTr("Rematch") : qsTr("New match")
    property string sheet

    readonly property gameCard game: GameCatalog.game(controller.match.game)
    readonly property list<string> steps: game.hasCombats ? ["match", "teams", "lineup", "safety"] : ["match", "teams", "lineup"]
    readonly property list<string> stepTitles: [qsTr("Match"), qsTr("Teams"), qsTr("Line-up"), qsTr("Safety")]
    readonly property int stepIndex: steps.indexOf(step)

    function isDone(name: string): bool {
        switch (name) {
        case "teams": return controller.white.name !== "" && controller.black.name !== "";
        case "lineup": return controller.white.unnamed + controller.black.unnamed === 0;
        case "safety": return controller.match.isSafe;
        default: return true;
        }
    }

    function showSheet(name: string) {
        controller.draft.dismissProblem();
        root.sheet = name;
    }

    onEnterPressed: if (!sheet && !rulebook.visible) controller.start()
    onStepChanged: controller.draft.dismissProblem()
    onStepIndexChanged: if (stepIndex < 0) Qt.callLater(() => step = "match") // qmllint disable type
    Component.onCompleted: {
        if (tournamentId)
            controller.openPairing(tournamentId, pairing, !preparing);
        else
            controller.open(rematchOf, occasionId);
        body.active = true;
    }

    SetupController {
        id: controller
        onWarned: root.showSheet("unready")
        onStarted: Screens.reset(Screens.Field, {})
    }

    Connections {
        target: controller.lineup

        function onClashed() {
            root.showSheet("clash");
        }
    }

    TopBar {
        id: bar
        title: Viewport.portrait || Viewport.compact ? "" : controller.match.title || root.purpose
        subtitle: Viewport.portrait || Viewport.compact ? "" : root.game.title

        Repeater {
            model: root.steps.length

            StepTab {
                required property int index
                readonly property string step: root.steps[index] ?? ""

                objectName: `step-${step}`
                width: Viewport.narrow ? (bar.width - Theme.target) / root.steps.length - Theme.gap : Viewport.portrait ? 150 : 160
                number: index + 1
                text: root.stepTitles[index]
                done: root.isDone(step)
                selected: root.step === step
                Accessible.checkable: true
                onClicked: root.step = step
            }
        }
    }

    Lazy {
        id: body
        x: Theme.margin
        y: bar.y + bar.height + Theme.margin
        width: bar.width
        height: (Viewport.portrait && tools.height > 0 ? tools.y : footer.y) - y - Theme.gap
        active: false
        component: ({match: matchStep, teams: teamsStep, lineup: Viewport.compact ? phoneLineupStep : lineupStep, safety: safetyStep})[root.step]
    }

    Item {
        id: tools
        x: Viewport.portrait ? footer.x : footer.x + 212 + Theme.gap
        y: Viewport.portrait ? footer.y - height - Theme.gap : footer.y + footer.height - height
        width: Viewport.portrait ? footer.width : footer.width - 212 - 380 - Theme.gap - Theme.margin
        visible: !Viewport.compact // On a phone each step has its own.
        height: root.step === "safety" || Viewport.compact ? 0 : root.step === "lineup" || !Viewport.portrait ? footer.height : Theme.target

        StartAfreshButton {
            width: 240
            anchors.bottom: parent.bottom
            visible: root.step === "match"
            setup: controller
        }

        SwapSidesButton {
            anchors.fill: parent
            visible: root.step === "teams"
            size: Viewport.portrait ? 18 : 28
            setup: controller
        }

        LineupTools {
            width: parent.width
            visible: root.step === "lineup"
            setup: controller
            onSheetWanted: name => root.showSheet(name)
        }
    }

    SetupFooter {
        id: footer
        x: Theme.margin
        y: root.height - height - Theme.margin
        width: bar.width
        draft: controller.draft
        nextStep: root.stepIndex + 1 < root.steps.length ? root.stepTitles[root.stepIndex + 1] : ""
        onNext: {
            Taps.guard();
            root.step = root.steps[root.stepIndex + 1];
        }
        onStarted: controller.start()
    }

    SetupSheets {
        anchors.fill: parent
        anchors.margins: Theme.gap
        setup: controller
        name: root.sheet
        onDismissed: root.sheet = ""
        onRosterWanted: {
            Screens.returnWith({step: root.step, tournamentId: root.tournamentId, pairing: root.pairing, preparing: root.preparing});
            Screens.open(Screens.Roster, {});
        }
    }

    Notice {
        objectName: "setupProblem"
        x: Theme.margin
        y: body.y
        width: Math.min(bar.width, 864)
        visible: text !== ""
        text: controller.draft.problem
        onDismissed: controller.draft.dismissProblem()

        RuleButton {
            objectName: "setupProblem-rule"
            rule: controller.draft.problemRule
            onClicked: rulebook.showRule(rule)
        }

        BigButton {
            objectName: "startUnsaved"
            visible: controller.mayStartUnsaved
            text: qsTr("Play on unsaved")
            onClicked: controller.startUnsaved()
        }
    }

    RulebookSheet {
        id: rulebook
        anchors.fill: parent
        anchors.margins: Theme.gap
    }

    Component {
        id: matchStep

        MatchStep {
            setup: controller
            onSheetWanted: name => root.showSheet(name)
            onRuleWanted: number => rulebook.showRule(number)
        }
    }

    Component {
        id: teamsStep

        TeamsStep {
            setup: controller
        }
    }

    Component {
        id: lineupStep

        LineupStep {
            setup: controller
        }
    }

    Component {
        id: phoneLineupStep

        PhoneLineupStep {
            setup: controller
            onSheetWanted: name => root.showSheet(name)
        }
    }

    Component {
        id: safetyStep

        SafetyStep {
            form: controller.match
            onRuleWanted: number => rulebook.showRule(number)
        }
    }
}
