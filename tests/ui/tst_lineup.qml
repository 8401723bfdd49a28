import QtQuick
import LayOn
import LayOnTest
import "support"

SetupTest {
    name: "Lineup"

    readonly property string officers: "\nYsolde,Heron,leader\nAldous,Raven,leader\nCrispin,Raven,herald\nRhys,,bard\nMarshal Mabel,,marshal"

    function test_32_fighters_are_ready_within_12_taps() {
        holdEvent(sheetOf({Heron: 16, Raven: 16, Badger: 3}) + officers);
        openLineup();
        tap("fill");
        const lines = started();
        verify(taps <= 12, `${taps} taps`);
        verifyLines(lines, ['team white "Heron"', 'team black "Raven"', 'leader white "Ysolde"', 'leader black "Aldous"',
                            'herald black "Crispin"', 'bard white "Rhys"']);
        compare(new Set(fightersOn(lines, "12").filter(name => name.startsWith("Heron"))).size, 16);
        compare(new Set(fightersOn(lines, "78").filter(name => name.startsWith("Raven"))).size, 16);
        verify(lines.some(line => line.startsWith('event "Apple Fair"')));
    }

    function test_23_fighters_even_up_the_sides_and_leave_outer_pawns_out() {
        holdEvent(sheetOf({Heron: 11, Raven: 6, "": 6}));
        openLineup();
        tapAll(["fill", "leaveOut"]);
        const lines = started();
        compare([fightersOn(lines, "12").length, fightersOn(lines, "78").length], [12, 11]);
        compare(fightersOn(lines, "18").length, 16);
        compare(lines.filter(line => line.startsWith("absent")).length, 9);
        verifyLines(lines, ["absent a2", "absent h2", "absent a7", "absent h7"]);
    }

    function test_a_few_fighters_can_double_up() {
        holdEvent(sheetOf({"": 18}));
        openLineup();
        tapAll(["fill", "doubleUp"]);
        const lines = started();
        const white = fightersOn(lines, "12");
        compare([white.length, new Set(white).size], [16, 9]);
        verify(!fightersOn(lines, "78").some(name => white.includes(name)));
        const king = lines.find(line => line.startsWith("fighter e1")).slice(12, -1);
        compare(white.filter(name => name === king).length, 1);
    }

    function test_tap_a_square_then_a_person_and_the_mark_moves_on() {
        holdEvent("Avice\nEdda\nUlf");
        openLineup();
        tapAll(["place-g1", "picker-Avice"]);
        verifyText("lineupQuestion", "Rook h1");
        tapAll(["picker-Avice", "clash-both", "lineup-black", "place-e8", "picker-Ulf", "place-a7", "picker-Edda", "setupUndo"]);
        tapAll(["place-b8", "absent", "place-herald", "picker-new"]);
        type("picker-name", "Wat Tanner");
        tap("picker-signIn");
        const lines = started();
        verifyLines(lines, ['fighter g1 "Avice"', 'fighter h1 "Avice"', 'fighter e8 "Ulf"', "absent b8", 'herald black "Wat Tanner"']);
        compare(fightersOn(lines, "7"), []);
    }

    function test_a_second_piece_asks_whether_to_move_or_swap_data() {
        return [{tag: "move", wanted: ['fighter e1 "Avice"']}, {tag: "swap", wanted: ['fighter e1 "Avice"', 'fighter g1 "Edda"']}];
    }

    function test_a_second_piece_asks_whether_to_move_or_swap(data: var) {
        holdEvent("Avice\nEdda");
        openLineup();
        tapAll(["place-g1", "picker-Avice", "place-e1", "picker-Edda", "place-e1", "picker-Avice"]);
        screenshot("clash");
        checkLayout();
        tap(`clash-${data.tag}`);
        compare(started().filter(line => line.startsWith("fighter")), data.wanted);
    }

    function test_a_teams_lineup_is_remembered() {
        holdEvent(sheetOf({Heron: 3, Raven: 3}));
        openLineup();
        tapAll(["fill", "leaveUnnamed"]);
        const first = started().filter(line => line.startsWith("fighter"));
        compare(first.length, 6);
        play(['end white "Time"']);
        goHome();
        tap("newMatch");
        compare(started().filter(line => line.startsWith("fighter")), first);
    }

    function test_what_the_rules_forbid_is_refused_with_its_rule() {
        holdEvent("Avice");
        openLineup();
        tapAll(["place-leader", "picker-Avice", "place-e1", "picker-Avice"]);
        compare(find("setupProblem-rule").rule, "1.3");
        tapAll(["setupProblem-close", "absent"]);
        verifyText("setupProblem", "King");
        tap("setupProblem-rule");
        verify(isInSight(find("rule-1.4")));
        tap("rulebookSheet-close");
        verify(!started().some(line => /^(fighter|absent)/.test(line)));
    }

    function test_fill_asks_for_an_event_and_says_when_nobody_is_free() {
        holdEvent("Avice");
        tapAll(["newMatch", "chooseEvent", "noEvent", "step-lineup", "fill", "event-Apple Fair", "fill", "leaveUnnamed", "fill"]);
        verifyText("setupProblem", "Nobody on the roster is free");
    }

    function test_another_of_the_events_teams_takes_a_side() {
        holdEvent(sheetOf({Heron: 2, Raven: 2, Badger: 2}));
        openLineup();
        tapAll(["fill", "leaveUnnamed", "step-teams", "black-team-Badger", "step-lineup", "fill", "leaveUnnamed"]);
        compare(fightersOn(started(), "78").sort(), ["Badger 1", "Badger 2"]);
    }

    readonly property string firstMatch: 'team white "Heron"\nteam black "Raven"\nleader white "Ysolde"\nfighter d1 "Avice"\n'
        + 'fighter b7 "Ulf"\nabsent a2\noption victory first-king\nchecked tokens\n'

    function finishFirstMatch() {
        openRecord(firstMatch);
        play(['end white "Time"']);
        restart();
    }

    function test_a_rematch_keeps_the_lineup_with_sides_swapped() {
        finishFirstMatch();
        tapAll(["rematch", "swapSides"]);
        const lines = started();
        verifyLines(lines, ['team black "Heron"', "colour black azure", 'leader black "Ysolde"', 'fighter d8 "Avice"',
                            'fighter b2 "Ulf"', "absent a7", "option victory first-king"]);
        verify(!lines.includes("checked tokens"));
    }

    function test_an_earlier_lineup_can_be_copied() {
        finishFirstMatch();
        tapAll(["newMatch", "step-lineup", "copyEarlier"]);
        checkLayout();
        tap("earlier-0");
        verifyLines(started(), ['team white "Heron"', 'fighter d1 "Avice"', "absent a2"]);
    }

    function test_layout() {
        const names = Harness.readFile("../qml/assets/sample.layon").match(/^fighter .. .*$/gm).map(line => line.slice(11));
        holdEvent(["Name,Team"].concat(names.slice(2, 30).map((name, index) => `${name},${index < 14 ? "Heronmere" : "Ravensgard"}`),
                                       [`${longName},`]).join("\n"));
        openLineup();
        checkLayout();
        tap("fill");
        checkLayout();
        screenshot("setup-short-handed");
        tapAll(["leaveUnnamed", "absent"]);
        checkLayout();
        screenshot("setup-lineup");
        Preferences.night = true;
        resize(800, 1280);
        screenshot("setup-lineup-portrait");
    }

    function test_fighters_of_a_third_team_are_pointed_out() {
        holdEvent(sheetOf({Heron: 8, Raven: 8, Otter: 4}));
        openLineup();
        tap("fill");
        verifyText("unplaced", "no piece yet: 4");
        checkLayout();
    }
}
