import QtQuick
import LayOn
import LayOnTest
import "support"

FieldTest {
    name: "Drill"

    // Each line is the taps for one cue.
    readonly property var lesson: `e2|d7|round attacker|begin|e2,e4|d7,d5|e4,d5|layon|round attacker|resume|d8,d5|layon|hold|continue|round attacker|undo
|round defender|resume|g1,f3,move g1 f3 via g2|grant all|a7,a5|d5,d6|a8,a6|d6,d7|a6,f6|d7,d8|promote rook|f6,f3|layon|g2,interfere g2
|strike attacker g2 survived|rogue g2|round attacker|stand|resume|h1,g1|f3,f2|layon|round attacker|resume|d8,e8|layon|round attacker
|round attacker|resume|a2,proclaim a2|stay|f2,g2|layon|round defender|release @g1|resume|e2|e1,f2|layon|round attacker|round attacker|kill|resume
|marshal,marshal-final-combat,marshal-phrase-1|layon|round defender|round defender`.split(/\s*\|/).map(cue => cue.split(","))

    function follow(cues) {
        for (const steps of cues) {
            verify(!find("cue").children[0].truncated, textOf("cue"));
            Harness.pass(3000);
            for (const step of steps) {
                if (Viewport.compact && step === "marshal-final-combat")
                    scrollTo("marshal-tiles", step);
                else if (Viewport.compact && isShown(step) && isShown("more-down"))
                    scrollTo("more", step);
                touch([step]);
            }
            verify(!isShown("refusal"), steps.join());
        }
    }

    function test_the_first_lesson_explains_a_wrong_tap_and_reports_at_the_end() {
        tap("practise");
        checkLayout();
        screenshot("practise");
        tap("firstLesson");
        verifyText("cue", "Heronmere names Piers, on e2, as its Gambit.\nTap that pawn.");
        follow(lesson.slice(0, 4));
        verifyText("cue", "“Piers, to e4!”");
        checkLayout();
        screenshot("lesson");

        touch(["d2", "d4"]);
        verifyText("refusal", "Record the move that the leader declared. Tap e2, then e4.");
        verifyText("refusal", "“Piers, to e4!”");
        verifyText("refusal", "Rule 3.1");
        compare(recorded().length, 4);
        checkLayout();
        tapAll(["refusal-close", "square-d2"]);
        follow(lesson.slice(4, 20));

        restart();
        follow(lesson.slice(20));
        verifyText("drillReport", "Mistakes: 1");
        verifyText("drillTimes", "Your usual time for one: 3.0 s");
        checkLayout();
        screenshot("lesson-report");
        verify(Harness.savedRecord().includes("\npractice\n"));

        tap("nextDrill");
        verifyText("title", "Drill 1");
        verify(!textOf("cue").includes("Tap"));
        const [, square] = textOf("cue").match(/on ([a-h]2), as its Gambit/);
        touch([square]);
        compare(recorded(), [`gambit ${square}`]);
    }

    function test_the_first_lesson_on_the_smallest_phone() {
        resize(360, 640);
        tapAll(["practise", "firstLesson"]);
        follow(lesson.slice(0, 18));
        screenshot("lesson-phone");
        follow(lesson.slice(18));
        verifyText("drillReport", "No mistakes");
    }

    function test_another_match_is_not_held_to_the_drill() {
        tapAll(["practise", "drill", "marshal", "marshal-home", "practise", "freePractice"]);
        verify(!isShown("cue"));
        touch(["a7"]);
        compare(recorded(), ["gambit a7"]);
    }
}
