// Marshalling in Chromium, by touch.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";

import {pause, until} from "./support/app.js";
import {rooks} from "./support/matches.js";
import {cli, root} from "./support/site.js";
import {Tab, tabletTest} from "./support/tablet.js";

const iPad = {viewport: {width: 1180, height: 820}, deviceScaleFactor: 2};
const secondsOn = async (tab, clock = "clock") => {
    const [, minutes, seconds] = (await tab.find(clock)).text.replaceAll("\n", "").match(/(\d+):(\d\d)/);
    return 60 * minutes + Number(seconds);
};

tabletTest("a whole match through every prompt, offline, with a crash in the middle", async (tablet, site) => {
    const {lineUp, script} = JSON.parse(readFileSync(join(root, "tests/every-prompt.json"), "utf8"));
    let tab = await tablet.open("home");
    await tab.worksOffline();
    site.stop();
    await tablet.switchOff();

    tab = await tablet.open("home");
    await tab.putOnField(['team white "Heronmere"', 'team black "Ravensgard"', ...lineUp].join("\n"));
    for (const [row, [taps, prompt]] of script.entries()) {
        await tab.tap(...taps);
        await tab.shows(`field ${prompt}`);
        if (row !== 9) continue;
        const before = await tab.state();
        await tablet.kill();
        tab = await tablet.open(before.shows);
        assert.deepEqual(await tab.state(), before);
    }
    assert.equal(new Set(script.map(row => row[1])).size, 15);
    await tab.says("result", "Heronmere wins");
    const {saved, call} = await tab.state();
    assert.match(call, /Heronmere/);

    await tab.reload("home");
    await tab.says("backupAdvice", "Back up after the event");
    const backup = await tab.download("backUpNow");
    cli(["--archive", backup, "check"]);
    const match = JSON.parse(cli(["--archive", backup, "list", "--json"]));
    assert.deepEqual([match.result, match.actions], ["white", saved]);
    await tab.reload("home");
    assert.doesNotMatch((await tab.lookFor("backupAdvice"))?.text ?? "", /Back up after the event/);
});

tabletTest("Enter starts a match, and keys play it", async tablet => {
    const tab = await tablet.open("home");
    await tab.page.keyboard.press("Enter");
    await tab.shows("setup");
    await tab.page.keyboard.press("Enter");
    await tab.shows("field gambit");
    await tab.saved(0);
    await tab.page.keyboard.type("e2");
    await tab.saved(1);
});

tabletTest("a clock counts through sleep, a hidden tab and a reload, and not by the date", async tablet => {
    tablet.scripts.push(() => {
        const now = Date.now;
        Date.now = () => now() + Number(sessionStorage.shift ?? 0);
    });
    const tab = await tablet.open("home");
    await tab.putOnField(rooks);
    await tab.tap("a1", "a2");
    const start = Date.now();
    const shiftDate = by => tab.evaluate(ms => {
        sessionStorage.shift = Number(sessionStorage.shift ?? 0) + ms;
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }, by);
    // The test's own clock says how much has really passed, however slow this machine is.
    const reads = async slept => {
        const wanted = () => 120 - slept - (Date.now() - start) / 1000;
        await until(`the clock, less ${slept} s`, async () => Math.abs(await secondsOn(tab) - wanted()) < 4);
    };

    await shiftDate(20_000); // In sleep the date goes on, and the steady clock does not.
    await reads(20);
    await shiftDate(-3_600_000);
    await reads(20);
    await pause(12_000); // A reload goes by the date on which the match was last seen, which is noted every ten seconds.

    const browser = await tablet.context.newCDPSession(tab.page);
    await browser.send("Page.setWebLifecycleState", {state: "frozen"});
    await pause(6000);
    await browser.send("Page.setWebLifecycleState", {state: "active"});
    await tab.reload("field move");
    await reads(20);
});

tabletTest("the screen is kept awake, and the clock's warning and the calls are heard", async tablet => {
    tablet.scripts.push(() => {
        const heard = window.heard = [];
        navigator.wakeLock.request = async () => (heard.push("awake"), {released: false, release() {}});
        AudioBufferSourceNode.prototype.start = function () { heard.push(`sound of ${this.buffer.duration > 0}`); };
        speechSynthesis.speak = said => (heard.push(said.text), setTimeout(() => said.onend()));
    });
    const tab = await tablet.open("home");
    const hears = wanted => until(wanted, async () => (await tab.evaluate(() => window.heard)).some(it => wanted.test(it)));
    assert.deepEqual(await tab.evaluate(() => window.heard), []);
    await tab.putOnField(`${rooks}\noption move-seconds 15`);
    await hears(/^awake$/);
    await tab.tap("herald", "speech-on", "heraldMenu-close", "a1", "a2");
    await hears(/^sound of true$/);
    await tab.tap("hold");
    await hears(/Hold/i);
});

tabletTest("the herald has a second window, and is told about phones", async tablet => {
    const tab = await tablet.open("home");
    await tab.putOnField(`${rooks}\nfighter a1 "Osric Longshanks"`);
    await tab.tap("herald");
    await tab.says("noPhones", "Phones need the installed app");
    await tab.screenshot("herald-menu");
    const [page] = await Promise.all([tablet.context.waitForEvent("page"), tab.tap("heraldSecondWindow")]);
    const herald = new Tab(page);
    await herald.shows("herald");
    await tab.says("heraldSecondWindow", "Tap to close it");

    await tab.tap("heraldMenu-close", "a1", "a2");
    await herald.says("heraldView", "Osric Longshanks");
    await until("the same clock", async () => Math.abs(await secondsOn(herald, "heraldClock") - await secondsOn(tab)) < 3);
    await herald.screenshot("herald-window");
    await tab.reload("field move");
    await tab.tap("hold");
    await until("the hold", async () => /Hold/i.test((await herald.state()).call));
    await Promise.all([page.waitForEvent("close"), tab.tap("herald", "heraldSecondWindow")]);
});

tabletTest("rotation, a notch, lost graphics and stray gestures leave the match alone", async tablet => {
    const tab = await tablet.open("home");
    await tab.screenshot("ipad-home");
    await tab.putOnField(`${rooks}\nfighter a1 "زينب بنت سعد"\nfighter h8 "Ἀλέξιος Всеволод שמואל"`);
    await tab.tap("a1", "a8", "h8", "h2", "a8", "e8");
    await tab.shows("field clear");
    await tab.screenshot("ipad-field");

    await tab.page.setViewportSize({width: 820, height: 1180});
    await until("the upright layout", async () => (await tab.find("hold")).y > 1000);
    const browser = await tablet.context.newCDPSession(tab.page);
    await browser.send("Emulation.setSafeAreaInsetsOverride", {insets: {top: 40, bottom: 30}});
    await until("the notch", () => tab.evaluate(() => document.getElementById("app").offsetHeight === 1110));
    await browser.send("Emulation.setSafeAreaInsetsOverride", {insets: {}});

    const canvas = () => document.querySelector("#app > div").shadowRoot.querySelector("canvas");
    const lost = await tab.page.evaluateHandle(canvas);
    await lost.evaluate(it => (it.getContext("webgl2") ?? it.getContext("webgl")).getExtension("WEBGL_lose_context").loseContext());
    await until("another canvas", () => lost.evaluate(it => !it.isConnected));
    await tab.find("layon");
    assert.ok((await tab.screenshot("ipad-upright")).length > 100_000, "the screen is blank");

    await browser.send("Input.synthesizePinchGesture", {x: 400, y: 690, scaleFactor: 2});
    await browser.send("Input.synthesizeScrollGesture", {x: 400, y: 690, yDistance: 400, gestureSourceType: "touch"});
    await browser.send("Input.dispatchTouchEvent", {type: "touchStart", touchPoints: [{x: 400, y: 690}]});
    await browser.send("Input.dispatchTouchEvent", {type: "touchCancel", touchPoints: []});
    await tab.evaluate(() => history.back());
    await pause(500);
    assert.equal(await tab.evaluate(() => visualViewport.scale + scrollY), 1);
    await tab.tap("layon");
    await tab.shows("field fight");
    await tab.saved(4);
}, iPad);

tabletTest("the on-screen keyboard comes only for text, and Undo and HOLD ride above it", async tablet => {
    const tab = await tablet.open("home");
    const isTyping = () => tab.evaluate(() => document.activeElement.tagName === "INPUT");
    await tab.tap("newMatch", "step-teams");
    assert.equal(await isTyping(), false);
    await tab.tap("white-name");
    assert.equal(await isTyping(), true);

    // As Android's keyboard types: a word is composed, then committed.
    const browser = await tablet.context.newCDPSession(tab.page);
    await browser.send("Input.imeSetComposition", {text: "Þórs", selectionStart: 4, selectionEnd: 4});
    await browser.send("Input.insertText", {text: "Þórs"});
    await tab.page.keyboard.type("mörk!");
    await tab.page.keyboard.press("Backspace");
    await tab.screenshot("android-typing");
    await tab.tap("start");
    await tab.shows("field gambit");
    assert.equal(await isTyping(), false);
    assert.match((await tab.find("stage")).text, /Þórsmörk(?!!)/);
    await tab.screenshot("android-field");

    const {y} = await tab.find("hold");
    await tab.evaluate(() => {
        Object.defineProperty(visualViewport, "height", {value: innerHeight - 300});
        visualViewport.dispatchEvent(new Event("resize"));
    });
    await until("HOLD to rise", async () => Math.abs((await tab.find("hold")).y - (y - 300)) < 2);
}, {viewport: {width: 800, height: 1280}, deviceScaleFactor: 1.5});

tabletTest("the computer answers a move", async tablet => {
    const tab = await tablet.open("home");
    await tab.tap("tableGames", "game-chess", "players-computer", "side-white", "level-5", "start", "e2", "e4");
    await tab.saved(2);
    await tab.screenshot("table");
});
