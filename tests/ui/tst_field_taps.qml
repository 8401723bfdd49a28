import QtQuick
import LayOn
import LayOnTest
import "support"

// What a tap does and does not do on the field.
FieldTest {
    id: root
    name: "FieldTaps"

    readonly property string duel: `option gambit off
position 4k3/p7/8/3p4/4P3/8/P7/4K3 w
fighter e4 "Maud of Elmet"`

    function test_a_plain_capture_is_five_taps() {
        root.begin(root.duel, []);
        root.touch(["e4", "d5"]);
        root.verifyText("answers", "If Heronmere’s Pawn loses,</b> it is killed.");
        root.tap("layon");
        root.verifyText("round attacker", "Maud of Elmet");
        root.touch(["round attacker", "resume"]);
        root.compare(root.taps, 5);
        root.verifyLatest(["move e4 d5", "layon", "round attacker", "resume"]);
        root.verifyText("tray-black-fallen", "1 killed");
        root.verifyText("tray-black", "Turn");
    }

    function test_lay_on_the_winners_and_resume_never_overlap_in_turn() {
        root.begin(root.duel, ["move e4 d5"]);
        for (const [width, height] of [[1280, 800], [800, 1280]]) {
            root.resize(width, height);
            const layOn = root.boundsOf("layon");
            root.tap("layon");
            const winners = root.boundsOf("round attacker");
            root.tap("round attacker");
            root.verify(winners.bottom < layOn.top && winners.bottom < root.boundsOf("resume").top);
            root.touch(["undo", "undo"]);
        }
    }

    function test_a_double_tap_never_answers_the_next_prompt() {
        root.begin("option gambit off\nposition 4k3/8/8/8/8/8/8/K3R3 w", ["move e1 e8"]);
        root.doubleTap("layon");
        root.doubleTap("round attacker");
        root.verifyLatest(["layon", "round attacker"]);
        root.touchAt(root.middleOf(root.find("undo")));
        root.touchAt(root.middleOf(root.find("square-a1")));
        root.verify(!root.isShown("bystander"));
        root.verifyLatest(["layon", "round attacker"]);

        Harness.pass(600);
        root.touchAt(root.middleOf(root.find("undo")));
        root.touchAt(root.middleOf(root.find("undo")));
        root.verifyLatest(["round attacker", "undo"]);
    }

    function test_the_board_is_never_inert_between_two_moves() {
        root.begin(root.duel, []);
        for (const square of ["a2", "a3", "a7", "a6"])
            root.touchAt(root.middleOf(root.find(`square-${square}`)));
        root.verifyLatest(["move a2 a3", "move a7 a6"]);
    }

    function test_one_tap_grants_a_passage_and_one_undo_takes_it_back() {
        root.begin("option gambit off", []);
        root.touch(["b1", "c3", "move b1 c3 via c1", "grant all"]);
        root.compare(root.app.shows, "field move");
        root.verifyText("undo", "Passage granted");
        root.tap("undo");
        root.verifyText("answers", "BISHOP c1 IS ASKED");
        root.verifyText("redo", "Passage granted");
        root.checkLayout();
        root.tap("redo");
        root.compare(root.app.shows, "field move");
        root.verify(!root.isShown("redo"));
    }

    function test_a_refused_tap_says_why_and_leads_to_its_rule() {
        root.begin(root.duel, []);
        root.touch(["e4", "e7"]);
        root.verifyText("refusal", "Rule 3.1");
        root.compare(root.recorded(), []);
        root.checkLayout();
        root.tap("refusal-rule");
        root.compare(root.find("rulebookSheet").rule, "3.1");
        root.touch(["hold", "rulebookSheet-close", "results", "e5"]);
        root.verifyLatest(["hold", "move e4 e5"]);
        root.verify(!root.isShown("refusal"));
    }

    function test_a_prompt_leads_to_its_rule() {
        root.begin(root.duel, ["move e4 d5"]);
        root.tap("head");
        root.compare(root.find("rulebookSheet").rule, "4.2");
    }

    function test_forfeiting_the_turn_asks_again() {
        root.begin(root.duel, []);
        root.touch(["ask pass", "cancel", "ask pass"]);
        root.compare(root.recorded(), []);
        root.checkLayout();
        root.tap("pass");
        root.verifyText("head", "Ravensgard to move");
    }

    function test_bystanders_wear_their_marks() {
        root.begin(root.duel, ["move e4 d5"]);
        root.touch(["a2", "layon", "e8", "interfere e8"]);
        root.compare(root.badgesOf("a2"), ["cleared"]);
        root.compare(root.badgesOf("e8"), ["interferer"]);
        root.verifyText("bystander", "best of three");
        root.checkLayout();
        root.touch(["name black", "a7", "a7", "interfere a7", "strike defender a7 survived", "round attacker"]);
        root.compare(root.badgesOf("a7"), ["black-successor", "survived"]);
        root.tap("square-a7");
        root.checkLayout();
        root.tap("rogue a7");
        root.compare(root.badgesOf("a7"), ["black-successor", "rogue"]);
    }

    function test_the_board_turns_four_ways_and_stays_turned() {
        root.begin(root.duel, []);
        const corner = () => [root.boundsOf("square-a1").x > 500, root.boundsOf("square-a1").y > 400];
        const whiteIsOnTop = () => root.boundsOf("tray-white").y < root.boundsOf("tray-black").y;
        for (const [where, onTop] of [[[false, false], true], [[true, false], true], [[true, true], false]]) {
            root.tap("turnBoard");
            root.compare(corner(), where);
            root.compare(whiteIsOnTop(), onTop);
        }
        root.restart();
        root.compare(corner(), [true, true]);
        root.touch(["e4", "e5", "turnBoard"]);
        root.verifyLatest(["move e4 e5"]);
        root.compare(corner(), [false, true]);
    }

    function test_the_gambit_winner_takes_its_end() {
        root.begin("", ["gambit e2", "gambit d7", "round defender"]);
        root.verify(root.boundsOf("square-e8").y > 400);
        root.tap("end far");
        root.verify(root.boundsOf("square-e8").y < 400);
    }

    function test_a_keyboard_runs_a_match() {
        root.begin(root.duel, []);
        const press = (key, modifiers) => {
            root.skipInertTime();
            root.keyClick(key, modifiers);
        };
        [Qt.Key_A, Qt.Key_2, Qt.Key_Escape, Qt.Key_E, Qt.Key_4, Qt.Key_D, Qt.Key_5, Qt.Key_Return, Qt.Key_2]
            .forEach(key => press(key, Qt.NoModifier));
        press(Qt.Key_Z, Qt.ControlModifier);
        press(Qt.Key_1, Qt.NoModifier);
        press(Qt.Key_Return, Qt.NoModifier);
        press(Qt.Key_H, Qt.ControlModifier);
        root.verifyLatest(["move e4 d5", "layon", "round defender", "undo", "round attacker", "resume", "hold"]);

        root.tap("continue");
        root.find("square-a8").forceActiveFocus();
        [Qt.Key_Down, Qt.Key_Space, Qt.Key_Down, Qt.Key_Space].forEach(key => press(key, Qt.NoModifier));
        root.verifyLatest(["move a7 a6"]);
    }

    function test_a_button_that_has_gone_is_not_pressed_by_enter() {
        root.begin(root.duel, []);
        const enter = () => {
            root.skipInertTime();
            root.keyClick(Qt.Key_Return);
        };
        root.find("ask pass").forceActiveFocus();
        enter();
        root.find("pass").forceActiveFocus();
        enter();
        enter();
        root.compare(root.recorded(), ["pass"]);

        root.tap("square-e4");
        root.find("refusal-close").forceActiveFocus();
        enter();
        root.touch(["d5", "e4"]);
        enter();
        root.verifyLatest(["move d5 e4", "layon"]);
    }

    function test_a_piece_slides_to_its_square_while_the_answers_fade_in() {
        root.begin(root.duel, []);
        const pawn = root.find("piece-a2");
        const veil = Array.from(ItemTree.ofTypes(root.app.stage, ["Veil"]))[0];
        const start = pawn.y;
        root.play(["move a2 a3"]);
        root.compare([pawn.face.square, pawn.y, veil.opacity], [16, start, 0.4]);
        root.tryCompare(pawn, "y", start - root.find("square-a2").height, root.patience);
        root.tryCompare(veil, "opacity", 0, root.patience);
    }

    function test_the_letters_and_the_dark_squares_turn_with_the_board() {
        root.begin(root.duel, []);
        for (const signs of ["abcdefgh87654321", "12345678abcdefgh", "hgfedcba12345678", "87654321hgfedcba"]) {
            const [across, down] = [signs.slice(0, 8), signs.slice(8)];
            root.compare(root.textOf("board").replace(/\n|Maud/g, ""), across + across + down + down);
            const picture = root.grabImage(root.app.contentItem);
            const colourOf = square => {
                const corner = root.boundsOf(`square-${square}`);
                return String(picture.pixel(corner.x + 1, corner.y + 1));
            };
            root.compare(["a1", "b1", "a2"].map(colourOf), [Theme.darkSquare, Theme.lightSquare, Theme.lightSquare].map(String));
            root.tap("turnBoard");
        }
    }

    function test_undo_and_hold_ride_above_a_keyboard() {
        root.begin(root.duel, ["move a2 a3"]);
        root.app.keyboardHeight = 300;
        root.verify(root.boundsOf("hold").bottom <= 500 && root.boundsOf("undo").bottom <= 500);
        root.touch(["undo", "hold"]);
        root.verifyLatest(["undo", "hold"]);
    }

    function test_the_left_hand_mirrors_the_columns() {
        root.begin(root.duel, []);
        root.compare(root.boundsOf("hold"), Qt.rect(832, 668, 436, 120));
        Preferences.leftHand = true;
        root.compare(root.boundsOf("hold"), Qt.rect(12, 668, 436, 120));
        root.checkLayout();
    }

    function test_it_reopens_in_mid_combat() {
        root.begin(root.duel, []);
        root.touch(["e4", "d5", "layon", "round double"]);
        root.restart();
        root.verifyText("head", "ROUND 2");
        root.verifyText("undo", "Round 1: a double kill");
    }

    function test_hold_is_closed_once_the_match_is_over() {
        root.begin(root.duel, []);
        root.play(['end draw "rain"']);
        root.verifyText("result", "A draw\nrain");
        root.tap("hold");
        root.verifyText("refusal", "over");
        root.tap("undo");
        root.compare(root.app.shows, "field move");
    }

    function test_a_short_match_promises_no_crown_and_cites_its_own_rule() {
        root.begin("option victory first-king\nposition 3qk3/8/8/8/8/8/8/K3R3 w", ["move e1 e8"]);
        root.verify(!/crown|successor/.test(root.textOf("answers")));
        root.touch(["layon", "round attacker", "round attacker"]);
        root.verifyText("head", "9.8");
    }
}
