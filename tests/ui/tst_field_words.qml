import QtQuick
import LayOn
import LayOnTest
import "support"

// What the field says must be true, whole, and not mistakable for something else.
FieldTest {
    id: root

    function openKingFight() {
        openRecord(Harness.readFile("records/king-fight.layon"));
    }

    name: "FieldWords"

    function test_a_right_to_left_name_leaves_its_score_alone() {
        openRecord(Harness.readFile("records/arabic-name.layon"));
        compare(app.shows, "review");
        const isolated = /\u2067زينب[^\u2069,]*\u2069/;
        const sentences = Array.from(ItemTree.ofTypes(app.stage, ["QQuickText"])).map(label => label.text)
                               .filter(text => text.includes("زينب") && text.includes("2–0"));
        verify(sentences.length > 0);
        verify(sentences.every(text => isolated.test(text)), sentences.join("\n"));
        screenshot("arabic-name");
    }

    function test_a_held_key_counts_once() {
        openKingFight();
        const before = recorded().length;
        skipInertTime();
        keyPress(Qt.Key_1);
        for (let repeats = 0; repeats < 4; ++repeats) {
            Harness.pass(300);
            Harness.repeatKey(app, Qt.Key_1);
        }
        keyRelease(Qt.Key_1);
        compare(recorded().slice(before), ["round attacker"]);
    }

    function test_a_double_tap_on_continue_calls_no_new_hold() {
        openKingFight();
        tap("hold");
        doubleTap("continue");
        verifyLatest(["hold", "continue"]);
        Harness.pass(600);
        touchAt(middleOf(find("hold")));
        verifyLatest(["continue", "hold"]);
    }

    function test_names_that_begin_alike_are_cut_at_the_front() {
        openKingFight();
        tryVerify(() => textOf("tray-white").startsWith("…Eelmarket A\n") && textOf("tray-black").startsWith("…Eelmarket B\n"), patience);
        resize(360, 640);
        tryVerify(() => /….*A\n[^]*….*B\n/.test(textOf("summary")), patience);
    }

    function test_fighters_that_differ_only_late_in_their_names_are_told_apart() {
        const start = "Gwenhwyfar Wilhelmina of the Windswept Marches and the Western Isles, called the";
        begin(`option gambit off\nposition 4k3/8/8/3p4/4P3/8/8/4K3 w\nfighter e4 "${start} Elder"\nfighter d5 "${start} Younger"`,
              ["move e4 d5", "layon"]);
        tryVerify(() => /….*the Elder/.test(textOf("round attacker")) && /….*the Younger/.test(textOf("round defender")), patience);
    }

    function test_every_turn_is_listed_with_who_won() {
        begin("game reality\nposition 7k/8/6K1/r5n1/8/8/1N6/2B4P w", ["convert c1 g5", "move a5 a4", "call h1 h6"]);
        verify(/Pawn h1 is called to h6\nTurn 3\nRook a5 to a4\nTurn 2\nBishop c1 converts Knight g5/.test(textOf("answers")));
        begin("option gambit off\nposition 4k3/p7/8/3p4/4P3/8/P7/4K3 w", ["move e4 d5", "layon", "round defender", "resume", "pass"]);
        verify(/Ravensgard passes\nTurn 2\nPawn e4 loses to Pawn d5\nTurn 1/.test(textOf("answers")));
    }

    function test_the_gist_keeps_a_capture_beside_a_promotion() {
        begin("game reality\nposition q5k1/5P2/8/8/8/8/8/K6Q w\nfighter f7 \"Æthelflæd-Wulfstanesdohtor-of-Mercia\"\nfighter g8 \"Leofric-Ironside-the-Unready\"", []);
        Herald.ceremonial = true;
        play(["move f7 g8 knight"]);
        verifyText("heraldLine", "Leofric");
    }

    function test_a_piece_with_no_move_says_what_it_can_do() {
        begin("game reality\nposition q6k/8/8/p7/P7/8/6N1/Q6K w", []);
        tap("square-a4");
        verifyText("answers", "It can only be <b>called</b>");
        begin("game chess\nposition 7k/8/8/p7/P7/8/8/7K w", []);
        tap("square-a4");
        verifyText("answers", "nowhere to go");
    }

    function test_en_passant_is_a_capture() {
        begin("game chess", ["move e2 e4", "move a7 a6", "move e4 e5", "move d7 d5"]);
        tap("square-e5");
        compare([markOn("d6"), markOn("e6")], ["choosable", "open"]);
        verifyText("answers", "brackets to capture");
        tap("square-d6");
        verifyText("answers", "Pawn e5 takes Pawn d5");
        verifyText("undo", "attacks d6");
    }

    function test_triangles_hear_nothing_of_attack() {
        begin("game tri-and-go\nposition 8/8/3p4/8/3p4/3P4/8/8 w", []);
        tap("square-d3");
        verifyText("answers", "Tap the dot");
        verify(!/attack|capture/.test(textOf("answers")));
    }

    function test_the_ability_cards_have_attack_and_health() {
        begin("game rpg", []);
        verifyText("answers", "next to him.\nAttack 5\nHealth 1");
        checkLayout();
    }

    function test_a_rules_number_never_wraps() {
        openRecord('option gambit off\nend white "Concession"\n');
        for (const [width, height] of tablets) {
            resize(width, height);
            const labels = Array.from(ItemTree.ofTypes(find("rule-11.4"), ["PlainLabel"]));
            compare(labels.map(label => label.lineCount), [1]);
        }
    }
}
