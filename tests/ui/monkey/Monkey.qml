import QtQuick
import LayOn
import LayOnTest
import "../support"

// A finger that does not know the app. It sees only what can be reached, and likes what it has seldom touched.
QtObject {
    id: root

    required property AppTest test
    required property Dice dice
    required property Cage cage

    readonly property Tally tally: Tally {}
    readonly property Stage stage: test.app ? test.app.stage : null
    property int randomTaps: 0
    // The latest things done, for a failure's message.
    property var trail: []

    readonly property var awkwardTexts: [
        "", " ", "  padded  ", "Þorgeirr Bjarnarson", "Ulf", "ulf", "Edda Crowe", "e", "a1", "@e2", "12", "-1", "4.5", "14:30", "25:61",
        "2026-02-30", "2026-09-12", "O'Brien \"the Bold\"", "back\\slash\\", "# remark", "[0:12] undo", "<b>bold</b> &amp; <img src=x>",
        "%1 %2 %n %s", "'; DROP TABLE people; --", "=1+1", "../up/CON.pdf", "a,b;c", "*?[(", "אבגד الملك", "将棋の王", "e\u0301\u200b\u202e",
        "🐒♞", "W".repeat(200), "Gwenhwyfar of the Marches ".repeat(9)
    ]

    function note(what: string) {
        root.trail = root.trail.slice(-39).concat(`${root.test.app ? root.test.app.shows : "closed"}: ${what}`);
    }

    // Each is an {item, area, name}.
    function targets(): var {
        const lift = root.stage.lift;
        const screen = Qt.rect(0, lift, root.stage.width, root.stage.height - lift - Viewport.hiddenBelow);
        const nameOf = item => item.objectName || item.parent.objectName || ItemTree.typeOf(item);
        return Array.from(ItemTree.reachable(root.stage, screen))
                    .map(target => ({item: target.item, area: target.area, name: nameOf(target.item)}));
    }

    function isTyping(): bool {
        return root.stage.focused instanceof TextInput || root.stage.focused instanceof TextEdit;
    }

    function spotIn(area: rect): point {
        const along = () => 0.25 + root.dice.roll() / 2;
        return Qt.point(Math.round(area.x + along() * area.width), Math.round(area.y + along() * area.height));
    }

    // One with a purpose, which is not counted among the random ones.
    function tap(target: var) {
        root.note(`tap ${target.name}`);
        root.test.skipInertTime();
        root.test.touchAt(root.test.scene.middleOf(target.area));
        root.waitForApp();
    }

    function tapAtRandom(spot: point, what: string) {
        root.note(`${what} at ${spot.x}, ${spot.y}`);
        root.countTap();
        root.test.touchAt(spot);
        root.answerDialog();
    }

    function tapOneOf(targets: var, weightOf: var) {
        const target = root.dice.pickByWeight(targets, weightOf);
        const spot = root.spotIn(target.area);
        root.tally.add("targets", `${Screens.name}/${target.name}`);
        root.test.skipInertTime();
        root.tapAtRandom(spot, `tap ${target.name}`);
        if (root.dice.oneIn(25))
            root.tapAtRandom(spot, "and again at once");
        root.waitForApp();
        if (root.isTyping() && target.item === root.stage.focused)
            root.type();
    }

    // Sixty-four squares or forty names are not to drown the one button beside them.
    function tapSomething(targets: var) {
        const familyOf = target => target.name.split(/[- ]/)[0];
        const sizes = {};
        targets.forEach(target => sizes[familyOf(target)] = (sizes[familyOf(target)] ?? 0) + 1);
        root.tapOneOf(targets, target => {
            const familiarity = Math.sqrt(1 + root.tally.countOf("targets", `${Screens.name}/${target.name}`));
            return (target.item.closed ? 0.3 : 1) / familiarity / Math.pow(sizes[familyOf(target)], 0.7);
        });
    }

    function tapAnywhere() {
        const spot = Qt.point(root.dice.between(0, root.stage.width - 1), root.dice.between(0, root.stage.height - 1));
        root.tapAtRandom(spot, "tap blindly");
        root.waitForApp();
    }

    function type() {
        const text = root.dice.pick(root.awkwardTexts);
        root.note(`type ${JSON.stringify(text.slice(0, 40))}`);
        root.tally.add("mischief", "typing");
        if (!root.dice.oneIn(4))
            root.test.keySequence("Ctrl+A");
        root.test.keyClick(Qt.Key_Backspace);
        Harness.type(root.test.app, text);
        if (root.dice.oneIn(4))
            root.test.keyClick(Qt.Key_Return);
        root.waitForApp();
    }

    // A tap in the picker could choose any folder. This only reads the suite's files, and only chooses a folder of the test's own.
    function answerDialog() {
        const dialog = root.test.lookFor("filePicker") as FilePicker;
        if (!dialog)
            return;
        const wantsRoster = Screens.name === "rosterImport" && !root.dice.oneIn(4);
        const folder = wantsRoster ? "rosters" : root.dice.pick(["rosters", "pgn", "cases/sca", "cases/table"]);
        const file = root.dice.pick(Array.from(root.cage.filesIn(folder, "*")));
        const wantsFolder = dialog.chooser.wantsFolder;
        const choice = root.dice.oneIn(8) ? "" : wantsFolder ? Harness.urlOf("exports") : Harness.testFile(file);
        root.note(`answer the dialog with "${choice}"`);
        root.tally.add("mischief", "file dialog");
        if (choice)
            dialog.choose(choice);
        else
            dialog.close();
        root.test.settle();
    }

    // Work in the background is waited for, or a seed would not repeat.
    function waitForApp() {
        const isBusy = item => [item.exporter, item.importer].some(worker => worker && (worker.isBusy || worker.busy));
        const workers = ["ExportFolder", "ArchiveShareSheet", "RosterImportScreen"];
        root.test.tryVerify(() => !Array.from(ItemTree.ofTypes(root.stage, workers)).some(isBusy), 5 * root.test.patience,
                            "Work in the background never ends");
        root.test.settle();
    }

    function countTap() {
        ++root.randomTaps;
        root.tally.add("screens", Screens.name);
        for (const sheet of Array.from(ItemTree.ofTypes(root.stage, ["Sheet"])))
            root.tally.add("sheets", sheet.objectName);
        if (Screens.name === "field") {
            root.tally.add("games", Harness.game());
            root.tally.add("prompts", Harness.prompt());
        }
    }
}
