import QtQuick
import QtTest
import LayOn
import LayOnTest

// The root of a touch test. Each test function gets the real app at its home screen, on an empty archive, and fails
// on any warning. Time stands still but for Harness.pass(). Do not override init() or cleanup().
TestCase {
    id: root

    property Main app
    property int taps: 0
    readonly property Scene scene: Scene {
        stage: root.app ? root.app.stage : null
    }
    readonly property LayoutCheck layoutCheck: LayoutCheck {
        scene: root.scene
    }
    readonly property Component window: Main {}
    readonly property int patience: 20000
    readonly property var tablets: [[1024, 600], [800, 1280], [1920, 1280], [1280, 800]]
    readonly property var phones: [[360, 640], [390, 844], [844, 390], [640, 360]]

    function init() {
        root.failOnWarning(/.*/);
        root.taps = 0;
        Harness.reset();
        root.launch("");
    }

    function cleanup() {
        root.quit();
    }

    // The app

    // Starts it as `layon FILE` does; with "", as `layon` does.
    function launch(file: string) {
        root.quit();
        root.app = root.window.createObject(null, Harness.launch(file)) as Main;
        root.app.show();
        root.app.requestActivate();
        root.tryVerify(() => root.app.active, root.patience);
    }

    function quit() {
        if (root.app) {
            root.app.destroy();
            root.tryVerify(() => !root.app, root.patience);
        }
        Harness.quit();
    }

    function restart() {
        root.launch("");
    }

    // Makes a record the live match, or opens it in review if it is over.
    function openRecord(text: string) {
        root.launch(Harness.writeFile("opened.layon", text));
        root.compare(root.app.notice, "");
    }

    // Records actions without touching the screen, to reach the moment that a test is about.
    function play(lines: var) {
        for (const line of lines)
            root.compare(Harness.play(line), "", line);
    }

    // The saved actions of the live match, without their times.
    function savedActions(): var {
        const actions = Harness.savedRecord().split("\n\n")[1] ?? "";
        return actions.split("\n").filter(line => line !== "").map(line => line.replace(/^\[[^\]]*\] */, ""));
    }

    function resize(width: int, height: int) {
        root.app.width = width;
        root.app.height = height;
        root.tryVerify(() => root.app.contentItem.width === width && root.app.contentItem.height === height, root.patience);
        root.settle();
    }

    // Lets layouts and deferred calls finish.
    function settle() {
        root.wait(0);
        root.verify(Harness.layOut(root.app, root.patience));
    }

    // Looking

    // The topmost visible item of that objectName, or null.
    function lookFor(name: string): Item {
        root.settle();
        return Array.from(ItemTree.named(root.app.stage, name)).pop() ?? null;
    }

    function isShown(name: string): bool {
        return root.lookFor(name) !== null;
    }

    // The same, but it waits for it and fails without it. Untyped, so that a test can read the item's own properties.
    function find(name: string): var {
        let item = null;
        root.tryVerify(() => (item = root.lookFor(name)) !== null, root.patience, `"${name}" is not shown`);
        return item;
    }

    // All the visible text in an item, a line for each label. "stage" is the whole screen.
    function textOf(name: string): string {
        const labels = Array.from(ItemTree.ofTypes(root.find(name), ["QQuickText", "QQuickTextInput"]));
        return labels.map(label => label.text).filter(text => text !== "").join("\n");
    }

    function verifyText(name: string, wanted: string) {
        const text = root.textOf(name);
        root.verify(text.includes(wanted), `"${wanted}" is not in ${name}: ${text}`);
    }

    function screenshot(name: string) {
        root.settle();
        root.verify(Harness.saveScreenshot(root.app, name));
    }

    // Checks what is showing on each phone and tablet, and ends at the design's own size. On a phone, it keeps to phones.
    function checkLayout() {
        // A piece that is still sliding passes over its neighbours.
        root.tryVerify(() => Array.from(ItemTree.ofTypes(root.app.stage, ["BoardView"])).every(board => board.grid.walked === 1), root.patience);
        const faults = [];
        const [ownWidth, ownHeight] = [root.app.width, root.app.height];
        const isPhone = Viewport.compact;
        const sizes = isPhone ? root.phones : root.tablets.concat(root.phones);
        for (const [width, height] of sizes) {
            root.resize(width, height);
            faults.push(...root.layoutCheck.faults().map(fault => `${width}x${height}: ${fault}`));
        }
        root.resize(isPhone ? ownWidth : 1280, isPhone ? ownHeight : 800);
        root.verify(faults.length === 0, `\n${faults.join("\n")}`);
    }

    // Touching

    // Ends the inert time that follows a tap, without moving the clock.
    function skipInertTime() {
        root.app.stage.doubleTapWatch.stop();
        Array.from(ItemTree.ofTypes(root.app.stage, ["TapGuard"])).forEach(guard => guard.stop());
    }

    // A considered tap. It fails if the item is hidden, scrolled away or covered.
    function tap(name: string) {
        root.tapItem(root.find(name));
    }

    function tapAll(names: var) {
        names.forEach(root.tap);
    }

    function tapItem(item: Item) {
        root.skipInertTime();
        const spot = root.middleOf(item);
        const touched = root.scene.touchedAt(spot);
        const name = root.scene.describe(item);
        root.verify(root.isInSight(item), `${name} is out of sight`);
        root.verify(touched !== null, `${name} takes no taps`);
        root.verify(root.scene.isWithin(touched, item) || root.scene.isWithin(item, touched),
                    `${name} is covered by ${root.scene.describe(touched)}`);
        root.touchAt(spot);
    }

    // The second tap comes at once, and lands on whatever is there by then.
    function doubleTap(name: string) {
        const spot = root.middleOf(root.find(name));
        root.tap(name);
        root.touchAt(spot);
    }

    // A finger on the stage, with no checks and no waiting.
    function touchAt(spot: point) {
        const stage = root.app.stage;
        Harness.watchModels(root.app);
        root.touchEvent(stage).press(0, stage, spot.x, spot.y).commit();
        root.touchEvent(stage).release(0, stage, spot.x, spot.y).commit();
        ++root.taps;
        root.settle();
    }

    function middleOf(item: Item): point {
        return root.scene.middleOf(root.scene.boundsOf(item));
    }

    function isInSight(item: Item): bool {
        const screen = Qt.rect(0, 0, root.app.stage.width, root.app.stage.height - Viewport.hiddenBelow);
        return item !== null && root.scene.holds(root.scene.clipped(item, screen), root.middleOf(item));
    }

    // Pages down a ScrollList or ScrollColumn, by its button, until the item is in sight.
    function scrollTo(list: string, name: string) {
        for (let pages = 0; !root.isInSight(root.lookFor(name)); ++pages) {
            root.verify(!root.find(`${list}-down`).closed && pages < 200, `"${name}" is not in ${list}`);
            root.tap(`${list}-down`);
        }
    }

    // Taps a text field and replaces its text.
    function type(name: string, text: string) {
        root.tap(name);
        root.keySequence("Ctrl+A");
        root.keyClick(Qt.Key_Backspace);
        Harness.type(root.app, text);
        root.settle();
    }

    when: windowShown
}
