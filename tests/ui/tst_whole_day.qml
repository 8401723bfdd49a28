import QtQuick
import LayOn
import LayOnTest
import "support"

// From the sign-up sheet to the standings, by the buttons that lead from each screen to the next.
RosterTest {
    id: root
    name: "WholeDay"

    function walk(taps: var, screen: string) {
        root.tapAll(taps);
        root.compare(Screens.name, screen, `after ${taps}`);
        root.checkLayout();
    }

    function test_every_screen_is_reached_and_fits_every_size() {
        walk([], "home");
        walk(["settings"], "settings");
        walk(["back", "rulebook"], "rulebook");
        walk(["back", "roster"], "roster");
        tap("back");
        makeEvent("Apple Fair");
        preview(Harness.testFile("rosters/clean.csv"));
        walk([], "rosterImport");
        storePreview();
        walk([], "event");

        walk(["eventMatch"], "setup");
        walk(["step-teams"], "setup");
        walk(["step-safety"], "setup");
        walk(["step-lineup", "fill"], "setup");
        screenshot("lineup");
        walk(["start"], "field");
        tapAll(["square-e2", "square-d7", "round attacker", "begin"]);

        taps = 0;
        tapAll(["square-e2", "square-e4", "square-d7", "square-d5"]);
        tapAll(["square-e4", "square-d5", "layon", "round attacker", "resume"]);
        compare(taps, 4 + 5);
        compare(app.shows, "field move");

        walk(["herald"], "field");
        walk(["heraldMenu-close", "marshal"], "field");
        screenshot("menu");
        tap("marshalMenu-close");
        play(['end white "Concession"']);
        walk([], "field");
        walk(["review"], "review");
        verifyText("result", "Heron wins");
        walk(["back", "export"], "review");
        verify(isShown("exportSheet"));
        walk(["exportSheet-close", "back", "rematch"], "setup");

        restart();
        walk(["archive"], "archive");
        walk(["standings-Apple Fair"], "standings");
        verifyText("figureList", "Heron");
    }

    function test_watch_plays_the_sample_match() {
        tapAll(["practise", "watch"]);
        compare(Screens.name, "review");
        compare(find("play").text, "Pause");
    }

    function test_the_sample_matchs_people_are_nobody_to_pick() {
        tapAll(["practise", "freePractice"]);
        Screens.reset(Screens.Home, {});
        tapAll(["newMatch", "step-lineup"]);
        verify(!textOf("stage").includes("Aldous Blackthorn"));
    }

    function test_a_corrected_name_reaches_a_half_made_setup() {
        makeEvent("Apple Fair");
        importText("Name,Team\nUfl,Heron\nEdda,Raven");
        tapAll(["eventMatch", "step-lineup", "fill", "leaveUnnamed", "back", "person-Ufl"]);
        type("personName", "Ulf");
        tapAll(["savePerson", "eventMatch", "start"]);
        verify(Harness.savedRecord().includes('fighter e1 "Ulf"'), Harness.savedRecord());
    }

    function test_a_rematch_keeps_late_arrivals() {
        openRecord('option gambit off\nabsent a2\nassign @a2 "Ulf"\nplace @a2 a2 "Late"\n');
        play(['end draw "Rain"']);
        tapAll(["rematch", "start"]);
        const record = Harness.savedRecord();
        verify(record.includes('fighter a2 "Ulf"') && !record.includes("absent"), record);
    }
}
