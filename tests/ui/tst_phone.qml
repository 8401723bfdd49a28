import QtQuick
import LayOn
import LayOnTest
import "support"

// What a phone does in its own way. Every other test's checkLayout() looks at phones too.
MarshalTest {
    id: root

    readonly property string duel: "option gambit off\nposition 4k3/p7/8/3p4/4P3/8/P7/4K3 w"
    readonly property var everyPhone: phones.map(([width, height]) => ({tag: `${width}x${height}`, width: width, height: height}))
    readonly property var smallest: everyPhone.filter(phone => Math.min(phone.width, phone.height) === 360)

    // Scrolls to each only if it has to.
    function reach(list: string, names: var) {
        for (const name of names) {
            scrollTo(list, name);
            tap(name);
        }
    }

    name: "Phone"

    function test_a_capture_is_five_taps_with_no_scrolling_data(): var {
        return everyPhone;
    }

    function test_a_capture_is_five_taps_with_no_scrolling(phone: var) {
        begin(duel, []);
        resize(phone.width, phone.height);
        const board = boundsOf("board");
        touch(["e4", "d5"]);
        const layOn = boundsOf("layon");
        tap("layon");
        verify(boundsOf("round attacker").bottom < layOn.top);
        compare(boundsOf("board"), board);
        touch(["round attacker", "resume"]);
        compare(taps, 5);
        verifyLatest(["move e4 d5", "layon", "round attacker", "resume"]);
        if (Viewport.portrait) {
            verify(board.width * Viewport.scale > phone.width - 8);
            verify(board.bottom <= boundsOf("head").top && boundsOf("answers").bottom <= boundsOf("hold").top);
        }
    }

    function test_a_plain_match_starts_in_three_taps_data(): var {
        return everyPhone;
    }

    function test_a_plain_match_starts_in_three_taps(phone: var) {
        resize(phone.width, phone.height);
        tapAll(["newMatch", "option-victory-first-king", "start"]);
        compare([taps, app.shows], [3, "field gambit"]);
        verify(Harness.savedRecord().includes("option victory first-king"));
    }

    function test_every_prompt_is_answered_data(): var {
        return smallest;
    }

    function test_every_prompt_is_answered(phone: var) {
        const match = JSON.parse(Harness.readFile("every-prompt.json"));
        begin(match.lineUp.join("\n"), []);
        resize(phone.width, phone.height);
        Preferences.leftHand = !Viewport.portrait;
        for (const [steps, prompt] of match.script) {
            for (const step of steps) {
                if (step === "marshal" || step.startsWith("marshal-") || /^[a-h][1-8]$/.test(step))
                    touch([step]);
                else
                    reach("more", [step]);
            }
            compare(app.shows, `field ${prompt}`, `after ${steps}`);
        }
        verifyText("result", "Heronmere wins");
    }

    function test_the_summary_opens_the_trays_and_the_heralds_line() {
        beginMidMatch();
        resize(360, 640);
        verify(!isShown("tray-white") && !isShown("heraldLine"));
        tap("summary");
        verifyText("heraldLine", "g6");
        checkLayout();
        reach("summaryParts", ["tray-white-prisoners"]);
        verifyText("marshal-piece-a3", "Ulf Ironside");

        tapAll(["marshalMenu-close", "summary", "turnBoard"]);
        verify(boundsOf("square-a1").y < boundsOf("square-h1").y);
        tapAll(["summary", "herald", "heraldHere"]);
        verify(isInSight(find("heraldCry")));
        tapAll(["hold", "heraldView-close", "summary", "title", "finish 30"]);
        verifyText("finishBy", ":35");
    }

    function test_a_refusal_redo_and_a_failed_save_have_their_places() {
        begin(duel, ["move a2 a3"]);
        resize(360, 640);
        touch(["d5", "d1"]);
        verify(isShown("refusal-rule"));
        touch(["refusal-close", "undo"]);
        checkLayout();
        tap("redo");
        verifyLatest(["undo", "move a2 a3"]);

        Storage.setReadOnly(true);
        touch(["a7", "a6", "saveOptions"]);
        reach("saveWays", ["playOnUnsaved"]);
        tap("summary");
        verifyText("title", "Unsaved");
        Storage.setReadOnly(false);
        tapAll(["summarySheet-close", "saveBanner"]);
        verifyLatest(["move a7 a6"]);
    }

    function test_a_substitute_is_enlisted_data(): var {
        return smallest;
    }

    function test_a_substitute_is_enlisted(phone: var) {
        beginMidMatch();
        resize(phone.width, phone.height);
        fromMenu(["place", "d4", "a8"]);
        verifyText("refusal", "far rank");
        verify(!Viewport.low || !isShown("board"));
        checkLayout();
        choose(["back", "back", "substitute", "g1", "asked"]);
        tap("picker-new");
        checkLayout();
        type("picker-name", "Edda Crowe");
        reach("picker-fields", ["picker-signIn"]);
        verifyRecorded('substitute g1 "Edda Crowe"');
    }

    function test_a_place_opens_the_people_in_a_sheet_data(): var {
        return smallest;
    }

    function test_a_place_opens_the_people_in_a_sheet(phone: var) {
        resize(phone.width, phone.height);
        tapAll(["newMatch", "step-lineup"]);
        reach("places", ["place-b2"]);
        verifyText("placeSheet", "Who plays Pawn b2?");
        tap("picker-new");
        type("picker-name", "Wat Tanner");
        reach("picker-fields", ["picker-signIn"]);
        verifyText("placeSheet", "Who plays Pawn c2?");
        checkLayout();
        tapAll(["absent", "placeSheet-close", "start"]);
        const record = Harness.savedRecord();
        verify(record.includes('fighter b2 "Wat Tanner"') && record.includes("absent c2"), record);
    }

    function test_a_review_has_three_pages() {
        openRecord(Harness.readFile("records/worked.layon"));
        resize(360, 640);
        tapAll(["first", "page-timeline", "entry-9"]);
        checkLayout();
        tap("page-moment");
        verifyText("moment", "2:30");
        tap("page-figures");
        verifyText("result", "Ravensgard wins");
        checkLayout();
        reach("reviewFigures", ["allFigures"]);
        tryVerify(() => textOf("figureList").includes("Ibb Nettlecoat · Ravensgard"), patience);
        checkLayout();
    }

    function test_the_layout_check_measures_the_screens_own_pixels() {
        tap("settings");
        resize(270, 480);
        verify(layoutCheck.faults().includes("back (BigButton) is only 34 x 34"));
    }
}
