import QtQuick
import LayOnTest
import "support"

// From the chronicler's marks in review, to the story and to a replay in a real browser.
AppTest {
    id: root

    readonly property Phone phone: Phone {
        test: root
    }
    readonly property string hostile: "</script><u>Bjorn</u><img src=x> %7"
    readonly property string arabic: "زينب بنت سعد"

    function review() {
        openRecord(Harness.readFile("records/long-match.layon").replace(/Bjorn Oakenshield/g, hostile).replace(/Ulfhild the Red/g, arabic));
    }

    function goToSecondTurn() {
        tap("first");
        while (!textOf("call").includes("g6"))
            tap("next");
    }

    function save(kind: string): string {
        tap("export");
        find("exportSheet").exporter.chooseFolder(Harness.urlOf("out"));
        scrollTo("exports", `export-${kind}`);
        tap(`export-${kind}`);
        tryVerify(() => textOf("exportNews").startsWith("Saved"), 6 * patience);
        const name = find("exportSheet").exporter.savedName;
        tap("exportSheet-close");
        return `out/${name}`;
    }

    name: "Replay"

    TextEdit {
        id: pasted
    }

    function test_the_story_is_edited_copied_and_started_again() {
        review();
        tap("chronicle");
        verify(find("storyText").text.startsWith("From six pieces down"));
        screenshot("review-story");
        type("storyText", "A <b>wet</b> day");
        tapAll(["saveStory", "copyStory"]);
        pasted.paste();
        verify(pasted.text.startsWith("A <b>wet</b> day\n\nMost combats won: "), pasted.text);
        find("storyText").text = "x".repeat(4001);
        tap("chronicleSheet-close");
        verifyText("reviewProblem", "4,000");
        compare(find("storyText").length, 4001);
        find("reviewProblem").dismissed();
        tap("revertStory");
        type("storyText", "A dry day");
        tap("chronicleSheet-close");
        verify(Harness.textOfPdf(save("story")).startsWith("A dry day"));

        tapAll(["chronicle", "revertStory", "revertStoryQuestion-confirm"]);
        tryVerify(() => find("storyText").text.startsWith("From six pieces down"), patience);
    }

    function test_the_line_being_typed_stays_above_the_keyboard() {
        review();
        tap("chronicle");
        const text = find("storyText");
        for (const [width, height] of [[1280, 800], [360, 640], [640, 360]]) {
            resize(width, height);
            text.forceActiveFocus();
            app.keyboardHeight = 0.45 * height;
            for (const position of [text.length, 0]) {
                text.cursorPosition = position;
                settle();
                const line = text.mapToItem(null, text.cursorRectangle);
                verify(line.top >= 0 && line.bottom <= height - app.keyboardHeight, `${width}: ${line}`);
            }
            app.keyboardHeight = 0;
        }
    }

    function test_pictures_are_saved() {
        review();
        verify(save("result").endsWith(" - result.png"));
        goToSecondTurn();
        verify(/ - position \d+\.png$/.test(save("position")));
    }

    function test_a_marked_moment_shows_in_review_the_story_and_the_replay() {
        review();
        goToSecondTurn();
        tapAll(["addNote", "star", "diagram"]);
        screenshot("review-marks");
        type("noteText", "A <u>bold</u> start");
        tap("saveNote");
        verifyText("moment", "Turn 2");
        verifyText("timeline", "Starred · diagram\nA <u>bold</u> start");
        verifyText("call", "bold");
        screenshot("review-marked");
        tap("addNote");
        type("noteText", "Secret");
        tapAll(["noteAudience-private", "saveNote"]);

        const file = save("replay");
        verify(!Harness.readFile(Harness.pathOf(file)).includes("Secret"));
        phone.open(Harness.urlOf(file));
        phone.waitFor("story", `${hostile} moved to g6. The chronicler wrote: “A <u>bold</u> start.”`);
        phone.tap("#moments button");
        phone.waitFor("when", "★ TURN 2");
        phone.waitFor("notes", "A <u>bold</u> start");
        phone.check("replay-marked");
    }

    function test_a_replay_is_stepped_through_on_a_phone() {
        review();
        const file = Harness.urlOf(save("replay"));
        phone.open(file);
        const at = () => Number(phone.evaluate(`${phone.part("#scrubber")}.value`));
        phone.waitFor("when", "BEFORE PLAY");
        compare(phone.count(".tag"), 32);
        phone.check("replay-start");
        verify(phone.isInSight("board") && phone.isInSight("play"));
        compare(phone.evaluate('performance.getEntriesByType("resource").length'), 0);

        phone.tap("#forward");
        phone.touch("#board", 0.8, -150);
        phone.touch("#board", 0.8, -150);
        phone.touch("#board", 0.2, 150);
        compare(at(), 2);
        phone.tap("#play");
        tryVerify(() => at() > 3, patience);
        phone.touch("#scrubber", 0.3, 0);
        verify(at() > 40);
        compare(phone.count("#play.playing"), 0);
        phone.touch("#charts", 0.5, 0);
        phone.waitFor("when", "TURN 45");

        phone.pick("follow", arabic);
        phone.waitFor("moments-title", arabic);
        phone.waitFor("followed", "Rook · Ravensgard");
        phone.tap("#moments button:nth-child(3)");
        phone.waitFor("brief", "زينب");
        compare(phone.count(".square.ringed"), 1);
        phone.check("replay");
        phone.evaluate(`${phone.part("#follow")}.scrollIntoView()`);
        phone.saveScreenshot("replay-chart");

        phone.tap("#save-position");
        tryVerify(() => phone.evaluate(`${phone.part("#picture-image")}.naturalWidth`) === 1080, patience);
        phone.saveScreenshot("replay-picture");
        phone.tap("#picture-close");
        phone.tap("#save-result");
        tryVerify(() => phone.evaluate(`${phone.part("#picture-link")}.download`).endsWith("Heronmere wins.png"), patience);

        phone.send("Emulation.setScriptExecutionDisabled", {value: true});
        phone.open(file);
        phone.send("Emulation.setScriptExecutionDisabled", {value: false});
        phone.waitFor("story", arabic);
        compare(phone.shownIn("player"), "");
        phone.check("replay-no-script");
    }
}
