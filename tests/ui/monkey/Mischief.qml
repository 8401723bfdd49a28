import QtQuick
import LayOn
import LayOnTest
import "../support"

// What befalls a tablet between two taps.
QtObject {
    id: root

    required property Monkey monkey
    readonly property AppTest test: monkey.test
    readonly property Dice dice: monkey.dice
    property bool isDiskBroken: false

    readonly property var deeds: [
        {name: "time", weight: 30, act: root.passTime},
        {name: "blind tap", weight: 20, act: root.monkey.tapAnywhere},
        {name: "drag", weight: 8, act: root.drag},
        {name: "rotation", weight: 5, act: root.rotate},
        {name: "back key", weight: 4, act: () => root.test.keyClick(Qt.Key_Back)},
        {name: "clipboard", weight: 3, act: root.copy},
        {name: "date", weight: 1, act: () => Harness.changeDate(root.dice.between(-48, 48) * 3600 * 1000)},
        {name: "broken disk", weight: 1, act: () => root.setDiskBroken(true)}
    ]

    function strike() {
        const deed = root.dice.pickByWeight(root.deeds, each => each.weight);
        root.monkey.note(deed.name);
        root.monkey.tally.add("mischief", deed.name);
        deed.act();
        root.monkey.waitForApp();
    }

    function passTime() {
        const seconds = root.dice.pick([1, 1, 5, 11, 29, 55, 61, 125, 700, 4 * 3600]);
        root.monkey.note(`${seconds} s pass`);
        Harness.pass(1000 * seconds);
    }

    function rotate() {
        const [width, height] = root.dice.pick([[1280, 800], [800, 1280], [1024, 600], [600, 1024]]);
        root.monkey.note(`the window is ${width}x${height}`);
        root.test.resize(width, height);
    }

    // A flick glides in real time, so it is stopped where the finger left it.
    function drag() {
        const stage = root.monkey.stage;
        const anywhere = () => root.monkey.spotIn(Qt.rect(-stage.width / 2, -stage.height / 2, 2 * stage.width - 2, 2 * stage.height - 2));
        const [from, to] = [anywhere(), anywhere()];
        root.monkey.note(`drag from ${from.x}, ${from.y} to ${to.x}, ${to.y}`);
        root.test.touchEvent(stage).press(0, stage, from.x, from.y).commit();
        for (const part of [0.25, 0.5, 0.75, 1])
            root.test.touchEvent(stage).move(0, stage, from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)).commit();
        root.test.touchEvent(stage).release(0, stage, to.x, to.y).commit();
        Array.from(ItemTree.ofTypes(stage, ["QQuickFlickable"])).forEach(list => list.cancelFlick());
        root.monkey.answerDialog();
    }

    function copy() {
        const cell = () => root.dice.pick(root.monkey.awkwardTexts);
        const rows = [1, 2, 3, 4, 5, 6].map(() => `${cell()}\t${root.dice.pick(["Heron", "Raven", cell()])}`);
        root.monkey.cage.copyToClipboard((root.dice.oneIn(3) ? rows : ["Name\tTeam"].concat(rows)).join("\n"));
    }

    function setDiskBroken(isBroken: bool) {
        if (App.archiveProblem !== "")
            return;
        root.isDiskBroken = isBroken;
        Storage.setReadOnly(isBroken);
        if (!isBroken)
            Storage.writeBacklog();
    }

    // It rises for a text box, as a tablet's does.
    function followKeyboard() {
        root.test.app.keyboardHeight = root.monkey.isTyping() && root.dice.oneIn(2) ? 0.4 * root.test.app.height : 0;
        root.test.settle();
    }
}
