import QtQuick
import LayOn
import LayOnTest
import "support"

SetupTest {
    name: "Setup"

    function test_a_match_with_no_names_takes_three_taps_with_its_ending_chosen() {
        tap("newMatch");
        verifyText("options", "How is the match won?");
        tap("option-victory-first-king");
        verifyLines(started(), ["game sca", "option victory first-king"]);
        compare(taps, 3);
        compare(Harness.prompt(), "gambit");
    }

    function test_start_is_open_at_every_step() {
        for (const step of ["match", "teams", "lineup", "safety"]) {
            const before = Harness.matchId();
            tapAll(["newMatch", `step-${step}`, "start"]);
            verify(Harness.matchId() !== before);
            goHome();
        }
    }

    function test_every_option_can_be_set_and_is_remembered() {
        const options = ["option victory lone-king", "option gambit off", "option castling off", "option en-passant off",
                         "option bishop-split third-round", "option rogue-king one-round", "option move-seconds 135",
                         "option clear-seconds 40", "option return-seconds 50", "option substitutions 2", "option ransoms 4"];
        tap("newMatch");
        for (const button of ["victory-lone-king", "gambit-off", "castling-off", "en-passant-off", "bishop-split-third-round",
                              "rogue-king-one-round", "move-seconds-more", "clear-seconds-less", "return-seconds-more",
                              "substitutions-less", "ransoms-more"]) {
            scrollTo("options", `option-${button}`);
            tap(`option-${button}`);
        }
        verifyText("option-move-seconds", "2:15");
        verifyLines(started(), options);

        goHome();
        tap("newMatch");
        verifyLines(started(), options);
    }

    function test_a_number_steps_over_what_its_option_forbids() {
        compare(GameCatalog.stepped("sca", "move-seconds", 5, false), 0);
        compare(GameCatalog.stepped("sca", "move-seconds", 0, false), 0);
        compare(GameCatalog.stepped("sca", "move-seconds", 3600, true), 3600);
        compare(GameCatalog.stepped("sca", "ransoms", 95, true), 99);
        compare(GameCatalog.valueLabel("move-seconds", "0"), "No clock");
    }

    function test_every_game_and_option_has_its_words() {
        for (const name of GameCatalog.names) {
            verify(GameCatalog.game(name).summary !== "", name);
            verify(GameCatalog.arrayOf(name).length > 0, name);
            for (const option of GameCatalog.optionsOf(name)) {
                verify(option.title !== option.name, option.name);
                Array.from(option.values).forEach((value, index) => verify(option.labels[index] !== value, value));
            }
        }
    }

    function test_every_game_can_be_chosen_and_started() {
        for (const name of GameCatalog.names) {
            tapAll(["newMatch", "chooseGame", `game-${name}`]);
            compare(layoutCheck.faults(), []);
            tap("step-lineup");
            compare(isShown("step-safety"), GameCatalog.game(name).hasCombats);
            verifyLines(started(), [`game ${name}`]);
            goHome();
        }
    }

    function test_names_colours_and_safety_go_on_record_as_text() {
        tap("newMatch");
        type("title", "The <b>\"Great\"</b> Melee ");
        tap("nextStep");
        type("white-name", "Heron  mere");
        type("black-name", "Ravensgård");
        tapAll(["white-vert", "black-vert", "step-safety", "style-padded", "check-tokens", "check-badges", "check-badges"]);
        verifyText("stage", "The <b>\"Great\"</b> Melee");
        const lines = started();
        verifyLines(lines, ['title "The <b>\\"Great\\"</b> Melee"', 'team white "Heron mere"', 'team black "Ravensgård"',
                            "colour white gules", "colour black vert", "style padded", "checked tokens"]);
        verify(!lines.includes("checked badges"));
    }

    function test_undo_takes_back_a_whole_name() {
        tapAll(["newMatch", "step-teams"]);
        type("white-name", "Heronmere");
        tap("white-or");
        verifyText("setupUndo", "The colour of Heronmere");
        tapAll(["setupUndo", "setupUndo"]);
        compare(find("white-name").text, "");
        verify(find("white-azure").selected && find("setupUndo").closed);
    }

    function test_a_half_made_setup_outlasts_a_restart_until_it_is_cleared() {
        tap("newMatch");
        type("title", "Second match");
        restart();
        tap("newMatch");
        compare(find("title").text, "Second match");
        tap("startAfresh");
        compare(find("title").text, "");
    }

    function test_the_finish_time_reaches_the_field() {
        tapAll(["newMatch", "finishBy-more"]);
        verifyText("finishBy", "15:00");
        tap("finishBy-less");
        verifyText("finishBy", "14:45");
        tap("start");
        verifyText("stage", "40 min to 14:45");
    }

    function test_an_option_links_to_its_rule() {
        tapAll(["newMatch", "option-victory-rule"]);
        verify(isInSight(find("rule-9.8")));
        keyClick(Qt.Key_Escape);
        verify(!isShown("rulebookSheet"));
        compare(Screens.name, "setup");
    }

    function test_layout() {
        tap("newMatch");
        checkLayout();
        screenshot("setup-match");
        type("title", longName);
        scrollTo("options", "option-ransoms-more");
        checkLayout();
        for (const [button, sheet] of [["chooseGame", "games"], ["chooseEvent", "eventChoice"]]) {
            tap(button);
            checkLayout();
            screenshot(`setup-${sheet}`);
            tap(`${sheet}-close`);
        }
        tap("step-teams");
        type("white-name", longName);
        checkLayout();
        screenshot("setup-teams");
        tapAll(["step-safety", "style-armoured", "check-tokens"]);
        checkLayout();
        screenshot("setup-safety");
    }

    function test_any_number_can_be_tapped_in() {
        const pad = "option-move-seconds-pad";
        tap("newMatch");
        scrollTo("options", "option-move-seconds-value");
        tapAll(["option-move-seconds-value", `${pad}-3`, `${pad}-7`, `${pad}-0`, `${pad}-0`]);
        verify(find(`${pad}-set`).closed);
        verifyText(pad, "3600");
        screenshot("setup-pad");
        checkLayout();
        resize(800, 1280);
        scrollTo("options", `${pad}-set`);
        screenshot("setup-pad-portrait");
        tapAll([`${pad}-erase`, `${pad}-erase`, `${pad}-set`]);
        verify(!isShown(pad));
        verifyLines(started(), ["option move-seconds 37"]);
    }
}
