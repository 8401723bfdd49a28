import QtQuick
import LayOnTest
import "support"

FieldTest {
    name: "LookingAhead"

    function test_the_set_up_says_how_long_each_way_of_winning_takes() {
        tap("newMatch");
        tryVerify(() => /Likely 2 h.* to [34] h/.test(textOf("option-victory-last-king")), patience, textOf("option-victory-last-king"));
        verify(/Likely \d+ min to/.test(textOf("option-victory-first-king")));
        checkLayout();
        screenshot("lengths");
    }

    function test_a_likely_overrun_is_pointed_out_with_what_would_help() {
        begin("option gambit off", []);
        compare(textOf("likelyEnd"), "");
        tapAll(["title", "finish 30", "finishSheet-close"]);
        verifyText("reminder", "Likely to overrun");
        verify(/^Ends 1[56]:\d[05]–1[78]:\d[05]$/.test(textOf("likelyEnd")), textOf("likelyEnd"));
        checkLayout();
        screenshot("overrun");

        tap("shorten");
        verifyText("shortcut-first-king", "Play to First King\nSaves about");
        verifyText("shortcut-move-seconds", "A move clock of 1:00");
        checkLayout();
        screenshot("shorten");
        tap("shortcut-first-king");
        verifyLatest(["house victory first-king"]);

        tapAll(["shorten", "shortcut-final-combat"]);
        compare(Harness.prompt(), "clear");
        tryVerify(() => /^Ends 14:[01]/.test(textOf("likelyEnd")), patience);
    }

    function test_with_time_enough_there_is_no_reminder_until_it_has_gone() {
        begin("option gambit off\noption victory first-king", []);
        tapAll(["title", ...Array(6).fill("finish 30"), "finishSheet-close"]);
        tryVerify(() => textOf("likelyEnd") !== "", patience);
        verify(!isShown("reminder"));
        Harness.pass(170 * 60000);
        verifyText("reminder", "Likely to overrun");
    }

    function test_a_match_is_ended_by_a_decision() {
        begin("option gambit off", ["move e2 e4", "move d7 d5", "move e4 d5", "layon", "round defender", "resume"]);
        tapAll(["marshal", "marshal-end"]);
        verifyText("marshal-on-combats", "Ravensgard wins, 1 to 0");
        checkLayout();
        tap("marshal-on-standing");
        verifyLatest(['end black "On pieces standing, 16 to 15"']);
    }

    function test_the_computer_stands_in_for_a_leader_and_leaves_the_fights_to_the_marshal() {
        begin("", ["gambit e2"]);
        app.page.computer.pause = 0; // qmllint disable type
        tapAll(["marshal", "marshal-computer"]);
        checkLayout();
        screenshot("computer");
        tapAll(["level-black-2", "computerSheet-close"]);
        tryVerify(() => Harness.prompt() === "fight", patience);
        verify(/^gambit [a-h]7 by computer$/.test(recorded()[1]));
        touch(["round attacker", "begin", "a2", "a3"]);
        tryVerify(() => recorded().length > 5, patience);
        verify(recorded()[5].endsWith(" by computer"));

        tap("undo");
        verifyText("reminder", "The computer waits");
        restart();
        tap("wake");
        tryVerify(() => recorded().length > 7, patience);
        compare(recorded()[7], recorded()[5]);
    }

    function test_a_hint_is_shown_only_when_asked_for_and_only_once() {
        begin("option gambit off\noption victory first-king\nposition 4k3/p7/8/8/8/8/P7/K3R3 w", []);
        verify(!isShown("reminder"));
        tapAll(["marshal", "marshal-computer", "hint"]);
        verifyText("reminder", "A hint");
        checkLayout();
        tap("follow hint");
        compare(recorded(), ["move e1 e8"]);
        verify(!isShown("follow hint"));
    }

    function test_review_charts_the_chances_and_shows_a_better_move() {
        openRecord("game chess\nmove e2 e4\nmove e7 e5\nmove f1 c4\nmove b8 c6\nmove d1 h5\nmove g8 f6\nmove h5 f7\n");
        tap("entry-6");
        verifyText("entry-6", "to 100%. Better:");
        compare(ItemTree.ofTypes(find("board"), ["ArrowLeg"]).length, 1);
        checkLayout();
        screenshot("review-chess");
    }

    function test_the_rulebook_has_diagrams_and_words_in_place_of_record_lines() {
        tap("rulebook");
        const book = Qt.createQmlObject("import LayOn; RulebookController {}", app.stage);
        const text = Array.from(book.passages).map(passage => `${passage.heading} ${passage.plainText}`).join("\n"); // qmllint disable type
        compare(text.match(/.{0,40}(\w\/\w+\/\w+\/|`|-seconds|-king|double-step|no-rooks|\(prompt).{0,40}/g), null);
        verify(text.includes("Double step: Off"));
        type("rule-search", "K.1");
        compare(find("array-corner").spots.length, 32);
        checkLayout();
        screenshot("rulebook-array");
    }
}
