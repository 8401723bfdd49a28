import QtQuick
import LayOn
import LayOnTest
import "support"

// A tournament from the draw to the champion. Its teams and people are invented.
SetupTest {
    id: root
    name: "Tournament"

    readonly property list<string> teams: ["Heronmere", "Ravensgard", "Saltmarsh", "Fenwick"]
    readonly property var devices: [{tag: "tablet", size: [1280, 800]}, {tag: "phone", size: [390, 844]}]
    property string device: "tablet"

    function look(name: string) {
        root.skipInertTime();
        root.screenshot(`${name}-${root.device}`);
        root.checkLayout();
    }

    function reach(list: string, name: string) {
        root.scrollTo(list, name);
        root.tap(name);
    }

    function beginDraw() {
        root.makeEvent("Harvest Fair");
        const people = Array.from(root.teams).map(team => `Ash of ${team},${team}\nBirch of ${team},${team}`);
        root.importText(`Name,Team\n${people.join("\n")}\n`);
        root.tapAll(["eventTab-matches", "newTournament"]);
    }

    function draw(format: string) {
        root.beginDraw();
        root.tap("drawStep-format");
        root.reach("formats", `format-${format}`);
        root.reach("formats", "fields-more");
        root.tap("makeDraw");
        root.compare(Screens.name, "tournament");
    }

    function keyIn(match: int, result: string) {
        root.tap("programmeTab-order");
        root.reach("order", `listing-${match}`);
        root.reach("rulings", `rule-${result}`);
    }

    function showNow() {
        if (root.isShown("programmeTab-now"))
            root.tap("programmeTab-now");
    }

    function waitForText(name: string, text: string) {
        root.tryVerify(() => root.isShown(name) && root.textOf(name).includes(text), root.patience, `"${text}" is not in ${name}`);
    }

    function saveFile(button: string) {
        const sheet = root.find("handOverSheet") as HandOverSheet;
        sheet.exporter.chooseFolder(Harness.urlOf(""));
        root.reach("handOvers", button);
        root.tryVerify(() => !sheet.exporter.isBusy, root.patience);
        root.verifyText("exportNews", "Saved");
    }

    function test_the_draw_is_made_by_touch_data() {
        return devices;
    }

    function test_the_draw_is_made_by_touch(data: var) {
        root.device = data.tag;
        resize(...data.size);
        beginDraw();
        type("newEntrant", "Thornley");
        tap("addEntrant");
        tapAll(["higher-Ravensgard", "enter-Saltmarsh"]);
        verifyText("drawSummary", "Entrants: 4 · Round robin · Matches: 6");
        look("draw-entrants");
        tap("drawStep-format");
        reach("formats", "tieBreak-combats");
        verifyText("tieBreak-combats", "1. Combats won");
        look("draw-format");
        tap("drawStep-game");
        look("draw-game");
        tapAll(["makeDraw", "programmeTab-places"]);
        verifyText("places", "1\nRavensgard\nYet to play\n2\nHeronmere\nYet to play\n3\nFenwick\nYet to play\n4\nThornley");
        tap("back");
        verifyText("matches", "Round robin");
        checkLayout();
    }

    function test_a_pairing_is_two_taps_from_the_field_and_its_result_comes_back_data() {
        return devices;
    }

    function test_a_pairing_is_two_taps_from_the_field_and_its_result_comes_back(data: var) {
        root.device = data.tag;
        resize(...data.size);
        draw("double-elimination");
        verifyText("summons", "On field 1: Now fighting, Heronmere and Fenwick!");
        root.taps = 0;
        tapAll(["takeUp-1", "start"]);
        compare([Screens.name, root.taps], ["field", 2]);
        for (const name of ["Birch of Heronmere", "Ash of Fenwick"])
            verify(Harness.savedRecord().includes(name));
        verify(!Harness.savedRecord().includes("Saltmarsh"));

        Screens.reset(Screens.Home, {});
        look("tournament-home");
        tapAll(["tournament", "takeUp-1"]);
        play(['end black "Time"']);
        look("tournament-result");
        tap("tournament");
        keyIn(2, "paper-white");
        verifyText("order", "Fenwick won");
        look("order");
        showNow();
        look("now");
        tap("programmeTab-chart");
        look("bracket");
        for (const match of [3, 4, 5, 6])
            keyIn(match, "paper-white");
        tap("programmeTab-places");
        verifyText("places", "Champion");
        look("places");
        showNow();
        verifyText("summons", "Three cheers for");

        tapAll(["herald", "heraldHere"]);
        verifyText("heraldView", "Three cheers for");
        look("herald-tournament");
        tap("heraldTournament");
        verifyText("heraldView", "Closing");
        look("herald-match");
    }

    function test_a_correction_warns_and_can_be_undone() {
        root.device = "tablet";
        draw("knockout");
        for (const match of [1, 2, 3])
            keyIn(match, "paper-white");
        tapAll(["programmeTab-chart", "box-1"]);
        verify(!isShown("rule-paper-draw"));
        look("rulings");
        tap("rule-paper-black");
        verifyText("upsetSheet", "Match 3, Heronmere against Ravensgard, no longer counts");
        look("upset");
        tap("confirmRuling");
        verifyText("now", "Fenwick");
        verifyText("tournamentNews", "Match 1: Fenwick won");
        tap("undo");
        verifyText("summons", "the champion is Heronmere");
    }

    function test_a_withdrawal_gives_walkovers_and_a_cross_table_shows_them() {
        root.device = "tablet";
        draw("round-robin");
        keyIn(2, "paper-draw");
        tapAll(["programmeTab-places", "place-Fenwick", "rule-withdrawal"]);
        verifyText("places", "Withdrawn");
        tap("programmeTab-chart");
        verifyText("chart", "1½");
        look("cross-table");
        tapAll(["programmeTab-places", "place-Fenwick", "rule-return"]);
        verifyText("places", "Fenwick\nYet to play");
    }

    function test_a_line_up_is_prepared_ahead_and_follows_its_team_to_the_other_side() {
        draw("round-robin");
        tapAll(["box-3", "prepare", "fill", "shortHanded-close", "back"]);
        tapAll(["box-1", "prepare"]);
        verifyText("places", "Ash of Heronmere");
        verifyText("places", "Birch of Heronmere");
    }

    function test_sides_may_be_swapped_but_not_the_teams() {
        draw("knockout");
        tapAll(["takeUp-1", "step-teams", "swapSides"]);
        type("white-name", "Strangers");
        tap("start");
        verifyText("setupProblem", "Match 1 of the tournament is between Heronmere and Fenwick");
        tapAll(["setupProblem-close", "setupUndo", "start"]);
        play(['end white "Time"']);
        tapAll(["tournament", "programmeTab-order"]);
        verifyText("order", "Fenwick won");
    }

    function test_people_play_a_table_game() {
        beginDraw();
        tapAll(["entrantKind-people", "enter-Ash of Fenwick", "enter-Ash of Heronmere", "makeDraw", "takeUp-1", "start"]);
        compare(Harness.game(), "chess");
        play(['end draw "Agreed"']);
        tapAll(["tournament", "programmeTab-places"]);
        verifyText("places", "Champion · Tie-break: The seeding");
    }

    function test_a_large_draw_moves_by_buttons() {
        makeEvent("Great War");
        importText(`Name,Team\n${Array.from(Array(64).keys()).map(seed => `Fighter ${seed},Shire ${seed * 1111}`).join("\n")}`);
        tapAll(["eventTab-matches", "newTournament", "makeDraw", "chart-right", "chart-down"]);
        verify(find("chart").programme.boxes.count < 600);
        compare(find("chart").sight.x > 0 && find("chart").sight.y > 0, true);
    }

    function test_files_go_to_a_field_and_come_back() {
        root.device = "tablet";
        draw("knockout");
        tap("tournamentFiles");
        saveFile("handOut-2");
        look("hand-over");
        const handedOut = Harness.readFile(Harness.pathOf("Harvest Fair - Knockout - for field 2.layon"));

        quit();
        Harness.reset();
        openRecord(handedOut);
        verifyText("stage", "This is field 2");
        verify(!isShown("takeUp-1"));
        tapAll(["takeUp-2", "start"]);
        verify(Harness.savedRecord().includes("Birch of Saltmarsh"));
        play(['end black "Time"']);
        tapAll(["tournament", "tournamentFiles"]);
        saveFile("handBack");
        const results = Harness.readFile(Harness.pathOf("Harvest Fair - Knockout - results of field 2.layon"));

        quit();
        Harness.reset();
        openRecord(handedOut.replace("for-field 2", ""));
        keyIn(2, "paper-white");
        tap("tournamentFiles");
        Harness.writeFile("results.layon", results);
        (find("handOverSheet") as HandOverSheet).importer.start(Harness.urlOf("results.layon"));
        waitForText("importReport", "Match 2 has more than one result");
        tapAll(["handOverSheet-close", "onField-2", "rule-match-black"]);
        verifyText("order", "Heronmere against Fenwick");
        verifyText("order", "Saltmarsh won");

        tap("tournamentFiles");
        saveFile("export-draw");
        verify(Harness.textOfPdf("Harvest Fair - Knockout - draw.pdf").includes("Saltmarsh won"));
        reach("handOvers", "removeTournament");
        tap("removal-confirm");
        compare(Screens.name, "home");
        verify(!isShown("tournament"));
    }
}
