import QtQuick
import LayOnTest
import "support"

// Names on the board, holds and mending.
MarshalTest {
    id: root
    name: "FieldPeople"

    readonly property string people: `option gambit off
fighter e2 "Osric Blackhand"
fighter d2 "Sir Osric of Thornmere"
fighter d7 "Ibb Nettle"
fighter e8 "Gwenhwyfar of Westermore"
`
    readonly property var capture: ["move e2 e4", "move d7 d5", "move e4 d5", "layon", "round attacker", "resume"]

    function test_one_tap_changes_how_large_the_names_are() {
        begin(root.people, []);
        compare(Array.of("e2", "d2", "d7").map(home => textOf(`name-${home}`)), ["Osric B", "Osric T", "Ibb"]);
        const heights = [];
        for (let turn = 0; turn < 3; ++turn) {
            heights.push(isShown("name-d7") ? boundsOf("name-d7").height : 0);
            screenshot(`names-${turn}`);
            checkLayout();
            tap("names");
        }
        compare(new Set(heights).size, 3, `${heights}`);
        compare(boundsOf("name-d7").height, heights[0]);
    }

    function test_a_fighter_is_found_by_name_and_selected() {
        begin(root.people, root.capture.concat(["move a7 a6"]));
        tap("square-e8");
        verifyText("refusal", "Gwenhwyfar of Westermore");
        tapAll(["refusal-close", "fighters-white"]);
        verifyText("marshalMenu", "Osric Blackhand");
        screenshot("fighters");
        checkLayout();
        choose(["piece-d2"]);
        touch(["d4"]);
        verifyLatest(["move d2 d4"]);
    }

    function test_a_hold_invites_nothing_but_continue() {
        begin(root.people, root.capture.slice(0, 5));
        tap("hold");
        for (const step of ["results", "resume"]) {
            verify(!/resume|lay on/i.test(textOf("stage").replace(/^Lay On$/m, "")), textOf("stage"));
            screenshot(`hold-${step}`);
            checkLayout();
            tap(step);
        }
        verifyLatest(["hold", "resume"]);
        verify(!/resume/i.test(textOf("stage")));
        tap("continue");
    }

    function test_the_move_clock_stops_while_the_bards_treat() {
        beginMidMatch();
        fromMenu(["clock", "clock-stop"]);
        verifyLatest(["clock stop"]);
        const before = textOf("head");
        Harness.pass(30000);
        compare(textOf("head"), before);
        verify(isShown("hold"));
        screenshot("clock-stopped");
    }

    function test_an_old_entry_is_changed_and_one_undo_takes_it_back() {
        begin(root.people, root.capture.concat(["move a7 a6", "move d5 d6"]));
        fromMenu(["mend", "amend"]);
        scrollTo("log", "log-5");
        tap("log-5");
        checkLayout();
        choose(["round defender"]);
        verifyText("marshalMenu", "Later lines kept: 2. Dropped: 1.");
        screenshot("amend");
        checkLayout();
        choose(["amend-here"]);
        verifyLatest(["amend 4", "round defender", "resume", "move a7 a6"]);
        tapAll(["undo", "square-a6", "square-a5"]);
        verifyLatest(["move a6 a5"]);
        touch(["d6", "c7"]);
        compare(Harness.prompt(), "clear");
    }

    function test_a_match_is_taken_up_from_paper() {
        begin("", []);
        fromMenu(["mend", "paper", "e2"]);
        screenshot("paper");
        checkLayout();
        choose(["held-by-a8", "d8", "captured", "e1", "e2", "stands"]);
        compare(Harness.prompt(), "move");
        verify(recorded()[0].includes("@e2 held-by @a8 and @d8 captured and @e1 on e2"), recorded()[0]);
    }

    function test_a_finished_match_is_told_who_really_played() {
        openRecord(`id "over"\n${root.people}${root.capture.join("\n")}\nend white "Time"`);
        tap("whoPlayed");
        checkLayout();
        scrollTo("recastPieces", "recast-e2");
        screenshot("recast");
        tapAll(["recast-e2", "picker-new"]);
        type("picker-name", "Wren Tollgate");
        tap("picker-signIn");
        tryVerify(() => !isShown("recastSheet"), root.patience);
        verifyText("stage", "Wren Tollgate");
        verify(!textOf("stage").includes("Osric Blackhand"));
    }
}
