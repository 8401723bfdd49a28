// What comes in and goes out: rosters, reports, backups and links.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {inflateSync} from "node:zlib";

import {pause, until} from "./support/app.js";
import {copiesOf, rooks} from "./support/matches.js";
import {cli, fileOf, linkTo, newFolder, root} from "./support/site.js";
import {Tab, tabletTest} from "./support/tablet.js";

const worked = join(root, "tests/records/worked.layon");
const clipboard = {permissions: ["clipboard-read", "clipboard-write"]};
const everything = archive => cli(["--archive", archive, "export", "--private"]);

tabletTest("a roster comes in by the picker and by a paste, and a backup goes out", async tablet => {
    const tab = await tablet.open("home");
    await tab.tap("roster", "newEvent", "eventName");
    await tab.page.keyboard.type("Apple Fair");
    await tab.tap("saveEvent", "importRoster");
    await tab.pick("chooseFile", join(root, "tests/rosters/workbook.xlsx"));
    await tab.tap("storeRoster");
    await tab.shows("event");

    await tab.evaluate(() => navigator.clipboard.writeText("Name\tLegal name\nWren Tollgate\tZed Marker\n"));
    await tab.tap("importRoster", "pasteRoster", "storeRoster");
    await tab.says("eventNews", "People imported: 1");
    await tab.screenshot("roster");

    await tab.reload("home");
    await tab.tap("archive", "share");
    const backup = await tab.download("backUp");
    cli(["--archive", backup, "check"]);
    const first = readFileSync(join(root, "tests/rosters/workbook.expected.csv"), "utf8").split("\n")[1].split(",")[0];
    for (const name of [first, "Wren Tollgate", "Zed Marker", "Apple Fair"]) assert.ok(readFileSync(backup).includes(name), name);

    await tab.tap("shareSheet-close", "back", "roster", "event-Apple Fair", "rosterSearch");
    await tab.page.keyboard.type("Wren");
    await tab.tap("person-Wren Tollgate", "erasePrivate", "erasure-confirm");
    await tab.says("stage", "The private details are erased");
    await tab.reload("home");
    const stored = await tab.evaluate(() => new Promise(done => {
        indexedDB.open("layon").onsuccess = ({target: {result}}) => {
            result.transaction("chunks").objectStore("chunks").getAll().onsuccess = ({target}) =>
                done(target.result.map(chunk => new TextDecoder("latin1").decode(chunk)).join(""));
        };
    }));
    assert.ok(stored.includes("Wren Tollgate") && !stored.includes("Zed Marker"));
}, clipboard);

tabletTest("a field is handed its pairings, shows them to the herald, and hands its result back", async tablet => {
    const organiser = ["--archive", join(newFolder(), "archive.sqlite")];
    const id = cli([...organiser, "tournament", "new", "--event", "Fair", "--format", "knockout", "Heron", "Raven"]).trim();
    const tab = await tablet.open("home");
    await tab.tap("archive", "share");
    await tab.pick("importFile", fileOf("field.layon", cli([...organiser, "tournament", "export", id, "--field", "1"])));
    await tab.tap("openTournament", "herald");
    const [page] = await Promise.all([tablet.context.waitForEvent("page"), tab.tap("heraldSecondWindow")]);
    const herald = new Tab(page);
    await herald.shows("herald");
    await herald.says("summons", "Now fighting, Heron and Raven!");

    await tab.tap("heraldMenu-close", "box-1", "rule-paper-black");
    await herald.says("summons", "the champion is Raven");
    await tab.screenshot("tournament");
    await tab.tap("tournamentFiles");
    cli([...organiser, "import", await tab.download("handBack")]);
    assert.equal(JSON.parse(cli([...organiser, "tournament", "show", id, "--json"])).winner, "Raven");
    assert.match(execFileSync("pdftotext", [await tab.download("export-draw"), "-"], {encoding: "utf8"}), /Champion: Raven/);
});

tabletTest("a story is copied, and a replay and a picture come out", async tablet => {
    const tab = await tablet.open("home");
    await tab.importFile(join(root, "tests/records/long-match.layon"));
    await tab.tap("match-Harvest War, the Grand Match", "chronicle", "copyStory");
    await until("the story", async () => (await tab.evaluate(() => navigator.clipboard.readText())).includes("Most combats won"));
    await tab.screenshot("story");

    await tab.tap("chronicleSheet-close", "export", "exports-down");
    const replay = await tab.download("export-replay");
    assert.equal(readFileSync(await tab.download("export-result")).toString("latin1", 1, 4), "PNG");
    const page = await tablet.context.newPage();
    await page.setContent(readFileSync(replay, "utf8"));
    assert.equal(await page.locator(".tag").count(), 32);
}, clipboard);

tabletTest("an archive goes both ways, and a PDF comes out with every alphabet", async tablet => {
    const names = ["Ἀλέξανδρος", "Всеволод", "שמואל", "زينب"];
    const record = `title "Alphabets"\n${rooks}\n${["a1", "e1", "e8", "h8"].map((at, n) => `fighter ${at} "${names[n]}"`).join("\n")}`;
    const installed = join(newFolder(), "archive.sqlite");
    cli(["--archive", installed, "import", worked, fileOf("a.layon", `${record}\nmove a1 a2\nmove h8 h7\n`)]);
    const backup = join(newFolder(), "backup.sqlite");
    cli(["--archive", installed, "backup", backup]);

    const tab = await tablet.open("home");
    await tab.importFile(backup, "New matches: 2");
    await tab.tap("back");
    await tab.importFile(installed, "Already here: 2"); // The archive's own file is marked for a log.
    await tab.tap("share");
    assert.equal(everything(await tab.download("backUp")), everything(installed));

    await tab.tap("shareSheet-close", "match-Harvest Tourney, first match", "export");
    const textOf = pdf => execFileSync("pdftotext", [pdf, "-"], {encoding: "utf8"}).normalize("NFKC");
    const report = textOf(await tab.download("export-pdf"));
    assert.match(report, /Harvest Tourney, first match/);
    assert.match(report, /Sigrún/);
    assert.doesNotMatch(report, /Secretname/);
    await tab.screenshot("export");
    await tab.tap("exportSheet-close", "allFigures");
    await tab.says("figureList", "Ibb Nettlecoat");

    await tab.tap("back", "back", "match-Alphabets", "export", "exports-down");
    const lineUp = textOf(await tab.download("export-lineup"));
    for (const letter of names.join("")) assert.ok(lineUp.includes(letter), letter);
});

tabletTest("a tap that is made during long work is kept, and so is the work", async tablet => {
    // A worker's answer waits for the test's word.
    tablet.scripts.push(() => {
        const post = Worker.prototype.postMessage;
        const terminate = Worker.prototype.terminate;
        Worker.prototype.terminate = function () { terminate.call(this); ++window.jobsEnded; };
        window.gate = Promise.resolve();
        Worker.prototype.postMessage = function (...order) { window.gate.then(() => post.apply(this, order)); };
    });
    let tab = await tablet.open("home");
    await tab.importFile(fileOf("old.layon", copiesOf(rooks, 1)));
    await tab.tap("bin-Match 0", "back");
    await tab.putOnField(rooks);
    await tab.tap("marshal", "marshal-home", "archive", "showBin");
    await tab.evaluate(() => void (window.gate = new Promise(open => window.openGate = open)));
    await tab.tap("emptyBin", "emptyBinQuestion-confirm", "back", "continueMatch", "a1", "a2");
    await tab.saved(1);
    await tab.evaluate(() => (window.jobsEnded = 0, window.openGate()));
    await until("the job to be done again", () => tab.evaluate(() => window.jobsEnded === 2));
    await pause(1000);
    await tab.tap("marshal", "marshal-home", "archive", "showBin");
    await until("an empty bin", async () => !await tab.lookFor("restore-Match 0"));

    await tablet.switchOff();
    tab = await tablet.open("field move");
    await tab.saved(1);
});

tabletTest("a long import shows its progress, and can be stopped", async tablet => {
    const tab = await tablet.open("home");
    await tab.tap("archive", "share");
    await tab.pick("importFile", fileOf("many.layon", copiesOf(rooks, 60_000)));
    await until("progress", async () => /^[1-9]\d?% done$/m.test((await tab.find("importFile")).text));
    await tab.touchAt(await tab.find("importFile"));
    await tab.says("importReport", "Stopped. Nothing was changed.");
});

tabletTest("a link holds the public record, opens in review, and changes nothing unasked", async (tablet, site) => {
    let tab = await tablet.open("home");
    await tab.importFile(worked);
    await tab.tap("match-Harvest Tourney, first match", "export", "exportAudience-private", "export-link");
    await tab.says("exportFolder", "The link is copied");
    const link = new URL(await tab.evaluate(() => navigator.clipboard.readText()));
    assert.equal(link.href.split("#")[0], site.url);
    const archive = join(newFolder(), "archive.sqlite");
    cli(["--archive", archive, "import", worked]);
    const withoutIds = text => text.replace(/ id "[-0-9a-f]{36}"/g, "");
    assert.equal(withoutIds(inflateSync(Buffer.from(link.hash.slice(8), "base64url")).toString()),
                 withoutIds(cli(["--archive", archive, "export"])));

    await tab.tap("exportSheet-close", "back", "back");
    await tab.putOnField(rooks);
    await tab.tap("a1", "a2");
    const other = linkTo(`title "From afar"\n${rooks}\nmove a1 a5\n`);
    await tablet.switchOff();
    tab = await tablet.open("review", other);
    await tab.says("stage", "From afar");
    await tab.screenshot("link");
    await tab.tap("back", "archive");
    assert.equal(await tab.lookFor("match-From afar"), null);
    await tab.reload("field move");
    await tab.saved(1);

    const follow = fragment => tab.evaluate(hash => location.hash = hash, fragment);
    await follow(other.slice(0, -9));
    await tab.says("launchNotice", "cut short");
    await follow(linkTo("#".repeat(200_000_000)));
    await tab.says("launchNotice", "16 MiB");
    await tab.tap("launchNotice-close");
    await follow(other);
    await tab.shows("review");
    await tab.tap("keepLink");
    await tab.find("export");
    await tab.tap("back");
    await tab.shows("field move");
    await tab.saved(1);
    await tab.tap("marshal", "marshal-home", "archive");
    await tab.find("match-From afar");
}, clipboard);
