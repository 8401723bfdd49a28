import QtQuick
import LayOn
import LayOnTest
import "../support"

// What must hold wherever the monkey has got to. The first three are the kinds of dead end.
QtObject {
    id: root

    required property Monkey monkey
    readonly property AppTest test: monkey.test
    readonly property int mostTapsHome: 30
    readonly property int mostTapsToAnswer: 400

    // The innermost way out that is in reach, if any.
    function wayOut(targets: var): var {
        const open = targets.filter(target => !target.item.closed).reverse();
        const isAtMenu = !open.some(target => target.name === "marshal-back");
        const ways = [/^marshal-home$/, isAtMenu ? /^marshal-tiles-down$/ : /^marshal-back$/, /-close$/, /^back$/, /^marshal$/,
                      /^restoreBackup$/];
        return ways.map(way => open.find(target => way.test(target.name))).find(target => target);
    }

    // The keyboard has a key of its own that puts it away.
    function verifyWayOut(targets: var) {
        const hasWay = Screens.name === "home" ? targets.length > 0 : root.wayOut(targets) !== undefined;
        root.test.verify(hasWay || root.test.app.keyboardHeight > 0, `Dead end: no way out among ${targets.map(target => target.name)}`);
    }

    function walkHome() {
        root.test.app.keyboardHeight = 0;
        const isHome = () => root.monkey.targets().some(target => target.name === "newMatch");
        for (let taps = 0; !isHome(); ++taps) {
            root.test.verify(taps < root.mostTapsHome, "Dead end: the ways out do not lead home");
            root.test.skipInertTime();
            root.verifyWayOut(root.monkey.targets());
            root.monkey.tap(root.wayOut(root.monkey.targets()));
        }
        root.monkey.tally.add("trials", "walks home");
    }

    // Random taps on the board and the answers alone must take the match to another question.
    function answerQuestion() {
        const field = (root.test.app.page as FieldScreen).field;
        const question = () => Screens.name === "field" ? `${field.prompt} ${field.turn}` : "";
        const asked = question();
        for (let taps = 0; question() === asked; ++taps) {
            root.test.verify(taps < root.mostTapsToAnswer, `Dead end: nothing answers "${asked}"`);
            root.test.app.keyboardHeight = 0;
            root.test.skipInertTime();
            const targets = root.monkey.targets();
            const parts = [root.test.lookFor("board"), root.test.lookFor("answers")];
            const answers = targets.filter(target => !target.item.closed && parts.some(part => root.test.scene.isWithin(target.item, part)));
            const occupied = root.drawnPieces().map(piece => piece.square);
            if (root.test.isShown("heraldView") || ItemTree.ofTypes(root.monkey.stage, ["Sheet"]).length > 0)
                root.monkey.tap(targets.reverse().find(target => target.name.endsWith("-close")));
            else
                root.monkey.tapOneOf(answers, target => root.promiseOf(target, occupied));
        }
        root.monkey.tally.add("trials", "questions answered");
    }

    function promiseOf(target: var, occupied: var): real {
        if (!target.name.startsWith("square-"))
            return target.name.startsWith("pass") && Harness.prompt() === "move" ? 1 : target.area.height >= 100 ? 300 : 30;
        const mark = root.test.scene.markOn(target.item);
        return mark === "choosable" ? 100 : mark === "open" ? 30 : occupied.includes(target.item.index) ? 3 : 0.1;
    }

    function drawnPieces(): var {
        return Array.from(ItemTree.ofTypes(root.test.find("board"), ["BoardPiece"])).map(piece => piece.face).filter(face => face.square >= 0);
    }

    function verifyFieldIsSaved() {
        const page = root.test.app.page as FieldScreen;
        const {prompt, pieces} = Storage.replay(page.field.matchId);
        root.test.compare(page.field.prompt, prompt);
        root.test.compare(root.drawnPieces().map(piece => `${piece.home} ${piece.square}`).sort(), Array.from(pieces));
        root.monkey.tally.add("trials", "boards compared");
    }

    // From the home screen.
    function verifyArchive() {
        root.test.compare(Array.from(Storage.problems()), []);
        root.test.tap("archive");
        const listed = new Set();
        const readRows = () => Array.from(ItemTree.ofTypes(root.monkey.stage, ["ArchiveRow"])).filter(row => row.isMatch)
                                    .forEach(row => listed.add(row.row.matchId));
        const onward = () => root.monkey.targets().find(target => target.name.startsWith("more-"))
                          ?? root.monkey.targets().find(target => target.name === "matches-down" && !target.item.closed);
        for (readRows(); onward(); readRows())
            root.monkey.tap(onward());
        root.test.compare(Array.from(listed).sort(), Array.from(Storage.matches()).sort());
        root.monkey.tally.add("trials", "archives checked");
    }
}
