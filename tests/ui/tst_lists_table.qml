import QtQuick
import LayOnTest
import "support"

// A day as the marshal in charge has it. The sheet's people are invented.
SetupTest {
    id: root
    name: "ListsTable"

    property string device

    function look(name: string) {
        root.screenshot(`${name}-${root.device}`);
        root.checkLayout();
    }

    function reach(list: string, name: string) {
        root.scrollTo(list, name);
        root.tap(name);
    }

    function takeSheet() {
        root.makeEvent("Harvest War");
        root.preview(Harness.testFile("rosters/messy/lists-table.csv"));
        for (const question of ["Row 13: is the team “Blu” the same as “Blue”?",
                                "Row 29: is Brand Ulfson the same person as Brand Ulfsson? They have one modern name"]) {
            root.reach("importRows", `importRow-${question}`);
            root.tap("reply-same");
            root.waitForImporter();
        }
        root.storePreview();
    }

    function signIn() {
        root.tap("signIn");
        root.look("checks");
        for (const unused of ["signed-in", "waiver", "armour", "weapons"])
            root.reach("checksInUse", `use-${unused}`);
        root.tap("keepChecks");
        root.verifyText("signInBar", "22 of 25");

        root.reach("entrants", "consent-Kenric the Younger");
        root.verifyText("signInBar", "23 of 25");
        root.reach("entrants", "withdrawn-Zoltan Kovacs");
        root.type("signInSearch", "Al Stone");
        root.verifyText("entrant-Eirik Half-Troll", "EXPIRED");

        root.tap("walkUp");
        root.type("personName", "Wren Tollgate");
        root.tap("savePerson");
        root.type("signInSearch", "Wren");
        root.tap("authorisation-Wren Tollgate");
        root.verifyText("signInBar", "23 of 26");
        root.type("signInSearch", "");
        root.look("sign-in");
        root.tap("back");
    }

    function test_from_sign_in_to_the_marshals_report_data() {
        return [{tag: "tablet", size: [1280, 800]}, {tag: "phone", size: [390, 844]}];
    }

    function test_from_sign_in_to_the_marshals_report(data: var) {
        root.device = data.tag;
        resize(...data.size);
        takeSheet();
        signIn();

        tapAll(["eventMatch", "step-lineup", "fill"]);
        verifyText("shortHanded", "Eirik Half-Troll");
        look("passed-over");
        reach("shortHandedWays", "leaveUnnamed");
        const first = started();
        const fighters = fightersOn(first, "1278");
        compare(fighters.length, 23);
        for (const name of ["Eirik Half-Troll", "Nest ferch Owain", "Zoltan Kovacs"])
            verify(!fighters.includes(name), name);
        const kings = first.filter(line => /^fighter e[18] /.test(line)).map(line => line.slice(11)).sort();
        compare(kings, ['"Dietrich von Aschenbach"', '"Osric of Thornmere"']);

        const injured = first.find(line => line.startsWith("fighter d1")).slice(12, -1);
        tapAll(["square-e2", "square-d7", "round attacker", "begin"]);
        play(["move c2 c4", "move d7 d5", "move d1 c2"]);
        look("names");

        taps = 0;
        tapAll(["hold", "reason injury", "square-c2"]);
        look("hold");
        tapAll(["incident", "marshal-replaced"]);
        look("takes-over");
        tapAll(["marshal-unnamed", "continue"]);
        compare(taps, 7);
        compare(savedActions().slice(-4), ["hold", 'note private "Hold: injury"', 'assign c2 "Substitute 1"', "continue"]);

        // The marshal lets in one whose card has expired.
        tap("marshal");
        for (const tile of ["marshal-assign", "square-a2"])
            isInSight(find(tile)) ? tap(tile) : reach("marshal-tiles", tile);
        if (isShown("marshal-roster"))
            tap("marshal-roster");
        type("picker-search", "Eirik");
        verifyText("picker-Eirik Half-Troll", "Not checked");
        tapAll(["picker-Eirik Half-Troll", "marshal-overrule"]);
        compare(savedActions().pop(), 'assign a2 "Eirik Half-Troll"');

        play(['end white "Concession"']);
        tap("rematch");
        verifyText("setupProblem", injured);
        verify(!fightersOn(started(), "1278").includes(injured));
        play(['end black "Concession"']);

        goHome();
        tapAll(["roster", "event-Harvest War", "showIncidents"]);
        verifyText("incidentsNotice", "still blank: 1");
        tap(`incident-${injured}`);
        type("incidentAccount", "Turned an ankle");
        type("incidentResponse", "Ice, and a seat in the shade");
        look("incident");
        tap("saveIncident");
        verify(!isShown("incidentsNotice"));
        find("exportFolder").exporter.chooseFolder(Harness.urlOf("out"));
        tap("marshalsReport");
        tryVerify(() => textOf("exportNews").startsWith("Saved: "), root.patience);
        look("incidents");
        const report = Harness.textOfPdf(`out/${textOf("exportNews").slice(7)}`);
        for (const wanted of ["Harvest War", "Cormac Mor (Yan Moss)", "Incident 1: Injury", "2026-09-12 14:05", injured,
                              "Turned an ankle", "Eirik Half-Troll Not checked: Authorisation", "Signed"])
            verify(report.includes(wanted), `${wanted} is not in: ${report}`);
    }

    function test_start_warns_and_never_blocks() {
        root.device = "tablet";
        holdEvent("Name,Team,Auth card\nUlf,Heron,Y\nEdda,Heron,N\nIbb,Raven,Y");
        openLineup();
        tapAll(["place-e1", "picker-Edda", "start"]);
        verifyText("unready", "Not checked: Authorisation");
        look("unready");
        tap("startAnyway");
        verifyLines(Harness.savedRecord().split("\n"), ['fighter e1 "Edda"']);
    }

    function test_an_incident_in_a_match_of_no_event_is_kept() {
        openRecord('option gambit off\nfighter e2 "Odo"\nmove e2 e4\nmove d7 d5\nmove e4 d5\nlayon');
        tapAll(["hold", "incident", "square-e4", "marshal-conduct", "marshal-sent-off", "marshal-remove"]);
        compare(Harness.prompt(), "return");
        goHome();
        tapAll(["roster", "everyone", "showIncidents"]);
        verifyText("incident-Odo", "Conduct · Sent off");
        tapAll(["incident-Odo", "eraseIncident", "incidentErasure-confirm"]);
        tryVerify(() => !isShown("incident-Odo"), root.patience);
    }
}
