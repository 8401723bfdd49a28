// Chromium is killed at random moments, while taps come as fast as it takes them.
import assert from "node:assert/strict";

import {inertTime, patience, pause} from "./support/app.js";
import {dice, rooks, shuffle} from "./support/matches.js";
import {cli} from "./support/site.js";
import {tabletTest} from "./support/tablet.js";

const kills = Number(process.env.LAYON_KILLS ?? 50);

tabletTest(`${kills} kills lose nothing that was shown`, async tablet => {
    const roll = dice(20260912);
    let tab = await tablet.open("home");
    await tab.putOnField(rooks);
    await tab.shows("field move");
    await tab.worksOffline();
    let saved = 0;
    let killsInMidSave = 0;

    for (let kill = 0; kill < kills; ++kill) {
        await tab.drawn();
        await pause(inertTime); // A screen that has just opened takes no tap.
        const squares = {};
        for (const square of ["a1", "a2", "h7", "h8"]) squares[square] = await tab.find(`square-${square}`);
        // Each move is cried anew, so the herald's line counts what has been shown, apart from what is said to be saved.
        let shown = saved;
        let tapped = saved;
        tab.page.on("console", message => message.text() === "shown" && ++shown);
        await tab.evaluate(() => new MutationObserver(() => console.log("shown"))
            .observe(document.getElementById("call"), {childList: true}));

        let isDying = false;
        let atLastTap;
        const lastTap = new Promise(resolve => atLastTap = resolve);
        const moves = saved + 1 + roll(3);
        const playing = (async () => {
            while (!isDying && tapped < moves) {
                const [from, to] = shuffle(tapped);
                await tab.touchAt(squares[from]);
                if (++tapped === moves) atLastTap();
                await tab.touchAt(squares[to]);
                for (const end = Date.now() + patience; !isDying && shown < tapped; await pause(1))
                    assert.ok(Date.now() < end, "A move was never shown");
            }
        })().catch(error => assert.ok(isDying, error));
        await Promise.race([lastTap, playing]);
        await pause(roll(2) ? roll(60) : roll(600)); // Round the tap's own write, or the archive's that follows it.
        isDying = true;
        await tablet.kill();
        await playing;

        tab = await tablet.open("field move");
        saved = (await tab.state()).saved;
        assert.ok(shown <= saved && saved <= tapped, `kill ${kill}: ${tapped} tapped, ${shown} shown, ${saved} kept`);
        killsInMidSave += shown < tapped;
    }
    console.log(`${saved} actions kept. ${killsInMidSave} of ${kills} kills came before the last tap was shown.`);
    assert.ok(saved >= kills / 2);

    await tab.page.setViewportSize({width: 1280, height: 800});
    await tab.reload("field move");
    await tab.tap("marshal", "marshal-home", "archive", "share");
    const backup = await tab.download("backUp");
    cli(["--archive", backup, "check"]);
    const lines = cli(["--archive", backup, "export"]).match(/move \w\d \w\d/g);
    assert.deepEqual(lines, Array.from({length: saved}, (_, n) => `move ${shuffle(n).join(" ")}`));
}, {viewport: {width: 640, height: 400}});
