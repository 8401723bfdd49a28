import QtQuick
import LayOnTest
import "support"

MarshalTest {
    name: "MarshalCorrections"

    function tapLine(step: int) {
        scrollTo("log", `log-${step}`);
        tap(`log-${step}`);
    }

    function test_rewindShowsWhatGoesAndRedoBringsItBack() {
        beginMidMatch();
        play(['note private "Check the rope"']);
        fromMenu(["rewind"]);
        verifyText("log-14", "Check the rope");
        tap("log-13");
        verifyText("refusal", "already stands at that line");

        tapLine(10);
        verifyText("marshal-subject", "The fight begins");
        verifyText("marshal-verdict", "Actions taken back: 3.");
        compare(Array.of(13, 12, 11, 10, 14).map(step => isShown(`log-${step}`)), [true, true, true, false, false]);
        verifyLatest(['note private "Check the rope"']);
        choose(["rewind-here"]);
        verifyLatest(['note private "Check the rope"', "undo", "undo", "undo"]);
        compare(Harness.prompt(), "fight");

        tap("marshal");
        verifyText("marshal-redo", "Round 1 won by");
        choose(["redo", "redo", "redo"]);
        verifyLatest(["round defender", "resume", "move g7 g6"]);
        verifyClosed("redo", "There is nothing to redo");
    }

    function test_theLogIsPagedToItsStartWithoutADrag() {
        beginMidMatch();
        fromMenu(["rewind"]);
        tapLine(0);
        choose(["rewind-here"]);
        compare(recorded().length, 2 * opening.length);
        verify(find("undo").closed);
    }

    function test_undoUnderTheRewindPreviewShortensIt() {
        beginMidMatch();
        fromMenu(["rewind"]);
        tapLine(11);
        tap("undo");
        verifyText("marshal-verdict", "Actions taken back: 1.");
        tap("undo");
        verifyAsks("Match log");
        verify(!isShown("log-12"));
    }

    function test_severalChangesGoInAsOne() {
        beginMidMatch();
        fromMenu(["play-stands"]);
        verifyText("marshal-verdict", "Nothing has been changed.");
        choose(["piece-g4", "g5", "g5", "h4"]);
        choose(["h5", "imprisoned", "piece-a1"]);
        choose(["g1", "kind", "bishop"]);
        choose(["g6", "team"]);
        choose(["piece-c1", "killed"]);
        choose(["counters", "turn-black"]);
        choose(["counters", "successor-white", "d4"]);
        choose(["counters", "substitutions-black", "count-2"]);
        choose(["counters", "ransoms-black", "count-1"]);
        verifyText("marshal-verdict", "Every condition holds. Changes: 9.");
        verifyLatest(["move g7 g6"]);
        choose(["stands", "phrase-1"]);
        verifyRecorded('play-stands "Wrong winner recorded" @g4 on h4 and @h5 held-by @a1 and @g1 kind bishop'
                       + " and @g7 team white and @c1 killed and turn black and successor white @d4"
                       + " and substitutions black 2 and ransoms black 1");
        tap("undo");
        verifyLatest(["undo"]);
        verifyText("tray-black-substitutions", "used 0/3");
    }

    function test_theEditorSaysWhichConditionFails_data() {
        return [{tag: "King", steps: ["e1", "killed"], fails: "exactly one King"},
                {tag: "second King", steps: ["g1", "kind", "king"], fails: "exactly one King"},
                {tag: "captured", steps: ["g1", "captured"], fails: "Only a Queen can be captured"},
                {tag: "captor", steps: ["a3", "absent"], fails: "must be an enemy Rook on the board"},
                {tag: "far rank", steps: ["d4", "a8"], fails: "A pawn would stand on its far rank, on a8"}];
    }

    function test_theEditorSaysWhichConditionFails(row: var) {
        beginMidMatch();
        fromMenu(["play-stands"].concat(row.steps));
        verifyText("marshal-verdict", row.fails);
        verify(find("marshal-stands").closed);
        choose(["stands"]);
        verifyAsks("Rulebook");
        choose(["back"]);
        verifyText("marshal-verdict", row.fails);
        verifyLatest(["move g7 g6"]);
    }

    function test_aFailingConditionIsMendedByAnotherChange() {
        beginMidMatch();
        fromMenu(["play-stands", "a3", "killed"]);
        verify(find("marshal-stands").closed);
        choose(["piece-a3", "a3", "stands", "phrase-2"]);
        verifyRecorded('play-stands "Wrong move recorded" @a1 killed and @a3 on a3');
    }

    function test_aChangeIsTakenOutByBackOrByReversingIt() {
        beginMidMatch();
        fromMenu(["play-stands", "g1", "g2", "d4", "d5", "back", "back"]);
        verifyText("marshal-verdict", "Changes: 1.");
        choose(["g2", "g1"]);
        verifyText("marshal-verdict", "Nothing has been changed.");
    }

    function test_undoUnderTheEditorIsJudgedWithItsChanges() {
        beginMidMatch();
        fromMenu(["play-stands", "g1", "g7", "stands"]);
        tap("undo");
        verifyAsks("How does play stand?");
        verifyText("marshal-verdict", "Two pieces would stand on g7.");
    }

    function test_aSuccessorMustBeFit() {
        beginMidMatch();
        fromMenu(["play-stands", "counters", "successor-white", "e8"]);
        verifyAsks("Who is the successor?");
        find("refusal");
        verifyClosed("piece-g4", "A killed piece cannot be the successor");
    }

    function test_houseOptionsAreChangedTogether() {
        beginMidMatch();
        fromMenu(["options"]);
        verify(find("marshal-apply").closed);
        tap("option-victory-lone-king");
        scrollTo("options", "option-substitutions-more");
        tapAll(["option-substitutions-more", "option-substitutions-more"]);
        verifyLatest(["move g7 g6"]);
        choose(["apply"]);
        verifyLatest(["house substitutions 5", "house victory lone-king"]);
        verifyText("tray-white-substitutions", "used 0/5");
        tap("undo");
        verifyText("tray-white-substitutions", "used 0/3");
    }

    function test_timeIsAddedAndTheClockRestarted() {
        beginMidMatch();
        Harness.pass(50000);
        fromMenu(["clock", "add-30"]);
        verifyLatest(["clock add 30"]);
        compare(find("marshal-clockHead").clock.digits, "1:40");
        choose(["restart"]);
        verifyLatest(["clock restart"]);
        compare(find("marshal-clockHead").clock.digits, "2:00");

        play(["house move-seconds 0"]);
        verifyClosed("clock", "No clock is running");
    }

    function test_theKingsAreCalledToTheFinalCombat() {
        beginMidMatch();
        fromMenu(["final-combat", "phrase-1"]);
        verifyRecorded('clear-for-final "Out of time"');
        compare(Harness.prompt(), "clear");
    }

    function test_aMatchIsAdjournedAndGoesOnAnotherDay() {
        beginMidMatch();
        Harness.pass(30000);
        fromMenu(["adjourn", "phrase-4"]);
        verifyRecorded('adjourn "Failing light"');
        quit();
        Harness.pass(7 * 24 * 3600 * 1000);
        restart();
        fromMenu(["continue"]);
        verifyRecorded("continue");
        fromMenu(["clock"]);
        compare(find("marshal-clockHead").clock.digits, "1:30");
    }

    function test_theFinishByTimeIsSetAndChanged() {
        beginMidMatch();
        fromMenu(["finish"]);
        tap("finish 30");
        const first = textOf("finishBy");
        verify(first.includes(":35"), first);
        tap("finishSheet-close");
        verify(!isShown("marshalMenu"));
        fromMenu(["finish"]);
        compare(textOf("finishBy"), first);
        tap("finish 5");
        verifyText("finishBy", ":40");
    }
}
