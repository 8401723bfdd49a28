import QtQuick
import LayOn
import LayOnTest
import "support"

AppTest {
    id: root
    name: "Archive"

    readonly property string worked: "Harvest Tourney, first match"
    readonly property string others: 'layon 1\ntitle "Spring final"\nstarted "2026-04-04"\n'
                                     + 'event "Spring Faire" date "2026-04-04"\nfighter e2 "Ibb Nettlecoat"\ngambit e2\n'
                                     + 'layon 1\ntitle "Warm-up"\nstarted "2026-09-13"\npractice\n'
                                     + 'fighter e2 "Ibb Nettlecoat"\ngambit e2\ngambit e7\nround attacker\n'

    function openArchive() {
        openRecord(Harness.readFile("records/worked.layon") + root.others);
        tapAll(["back", "archive"]);
    }

    function importFile(url: url): string {
        const importer = find("shareSheet").importer;
        importer.start(url);
        tryVerify(() => !importer.isBusy, root.patience);
        return textOf("importReport");
    }

    function waitForFigures(wanted: string) {
        tryVerify(() => textOf("figureList").includes(wanted), root.patience, wanted);
    }

    function test_matches_are_listed_by_event_newest_first() {
        openArchive();
        verify(/At no event[^]*Warm-up[^]*Harvest Tourney[^]*Ravensgard wins[^]*Spring Faire/.test(textOf("matches")));
        screenshot("archive");
        checkLayout();
        tap(`match-${root.worked}`);
        compare(root.app.shows, "review");
        tapAll(["back", "continue-Spring final"]);
        compare(root.app.shows, "field gambit");
    }

    function test_search_is_blind_to_case_and_accents() {
        openArchive();
        type("search", "DAGNY");
        verify(isShown(`match-${root.worked}`));
        verify(!isShown("match-Spring final"));
        type("search", "2026-04");
        verify(isShown("match-Spring final"));
        verify(!isShown(`match-${root.worked}`));
        type("search", "nobody");
        verifyText("matches", "Nothing fits");
    }

    function test_the_bin_can_be_undone_and_emptied() {
        openArchive();
        tap("bin-Warm-up");
        verify(!isShown("match-Warm-up"));
        checkLayout();
        tapAll(["undoBin", "bin-Warm-up", "bin-Spring final", "showBin", "restore-Warm-up", "emptyBin",
                "emptyBinQuestion-confirm"]);
        tryVerify(() => textOf("matches").includes("The bin is empty"), root.patience);
        tap("showBin");
        verify(isShown("match-Warm-up"));
        verify(!isShown("match-Spring final"));
    }

    function test_a_match_is_moved_to_another_event() {
        openArchive();
        tap("move-Spring final");
        verify(find("event-Spring Faire").selected);
        screenshot("archive-move");
        checkLayout();
        tap("event-Harvest Tourney");
        verify(/Harvest Tourney, first match[^]*Spring final/.test(textOf("matches")));
        verify(!isShown("standings-Spring Faire"));
        tapAll(["move-Spring final", "noEvent"]);
        verify(/At no event[^]*Spring final[^]*Harvest Tourney/.test(textOf("matches")));
    }

    function test_a_backup_merges_with_no_duplicates() {
        openArchive();
        tap("share");
        find("shareSheet").exporter.chooseFolder(Harness.urlOf("out"));
        tap("backUp");
        tryVerify(() => textOf("exportNews").startsWith("Saved"), root.patience);
        compare(importFile(Harness.urlOf("out/Lay On archive 2026-09-12.sqlite")), "Already here: 3");

        Harness.writeFile("more.layon", 'layon 1\ntitle "From the other field"\nlayon 1\nmove e2 e4\n');
        verify(/^New matches: 1\nRefused: 1\nLine 4: /.test(importFile(Harness.urlOf("more.layon"))));
        screenshot("archive-share");
        checkLayout();
        tap("shareSheet-close");
        type("search", "other");
        verify(isShown("match-From the other field"));
    }

    function test_a_file_and_a_folder_are_picked_by_touch() {
        Harness.writeFile("<b>more.layon", 'layon 1\ntitle "From the other field"\n');
        tapAll(["archive", "share", "importFile"]);
        type("folderPath", Harness.pathOf("missing"));
        keyClick(Qt.Key_Return);
        verifyText("folderProblem", "is not a folder");
        type("folderPath", Harness.pathOf(""));
        keyClick(Qt.Key_Return);
        screenshot("file-picker");
        checkLayout();
        tap("file-<b>more.layon");
        tryVerify(() => textOf("importReport") === "New matches: 1", root.patience);

        tapAll(["chooseFolder", "folderPlaces", "file-Home"]);
        const home = find("folderPath").text;
        tap("folderUp");
        verify(home.startsWith(find("folderPath").text) && home !== find("folderPath").text);
        type("folderPath", Harness.pathOf(""));
        keyClick(Qt.Key_Return);
        verify(!isShown("file-<b>more.layon"));
        checkLayout();
        tap("useFolder");
        verifyText("exportFolder", Harness.pathOf("").replace(/\/$/, ""));
    }

    function test_an_event_has_standings_and_honours() {
        openArchive();
        tap("standings-Harvest Tourney");
        waitForFigures("1\nRavensgard\n1\n0\n0\n5");
        verifyText("figureList", "Most Kings felled\nIbb Nettlecoat");
        screenshot("standings");
        checkLayout();
    }

    function test_a_career_leaves_out_practice_matches() {
        openArchive();
        type("search", "ibb");
        tap("person-Ibb Nettlecoat");
        waitForFigures("In all\n3–1");
        verifyText("figureList", "Spring final");
        verify(!textOf("figureList").includes("Warm-up"));
        checkLayout();
        tapAll([`figures-${root.worked}`, "allFigures"]);
        waitForFigures("Ibb Nettlecoat\nRavensgard\n3–1");
        resize(800, 1280);
        screenshot("figures-portrait");
        checkLayout();
    }

    function test_pgn_is_imported() {
        tapAll(["archive", "share"]);
        Harness.writeFile("games.pgn", '[White "Ulf"]\n\n1. e4 e5 1-0\n\n[White "Edda"]\n\n1. e5 *\n');
        verify(/^New matches: 1\nRefused: 1\nLine 7: /.test(importFile(Harness.urlOf("games.pgn"))));
    }

    function test_a_game_with_an_illegal_move_can_be_kept_as_far_as_that() {
        tapAll(["archive", "share"]);
        verify(importFile(Harness.testFile("pgn/irregular/illegal-move-stood.pgn")).startsWith("Refused: 1"));
        checkLayout();
        tap("keepLegalMoves");
        tryVerify(() => textOf("importReport") === "New matches: 1", root.patience);
        verify(!isShown("keepLegalMoves"));
    }

    function test_the_user_says_which_copy_counts() {
        const copy = winner => `layon 1\nid "final"\ntitle "Final"\nend ${winner} "Rain"\n`;
        tapAll(["archive", "share"]);
        Harness.writeFile("copies.layon", copy("white") + copy("black"));
        verify(importFile(Harness.urlOf("copies.layon")).includes("which one counts"));
        tap("shareSheet-close");
        verifyText("matches", "Copy that counts for now (entries: 1) · White wins");
        checkLayout();
        tap(`count-${Array.from(Storage.matches()).find(id => id !== "final")}`);
        verifyText("matches", "Copy that counts (entries: 1) · Black wins");
        verifyText("matches", "Copy that does not count (entries: 1) · White wins");
    }

    function test_a_double_forfeit_is_no_draw() {
        tapAll(["archive", "share"]);
        importFile(Harness.testFile("pgn/irregular/double-forfeit.pgn"));
        tap("shareSheet-close");
        verifyText("matches", "A double forfeit");
    }

    function test_a_longer_copy_adds_to_the_match_that_has_just_finished() {
        const record = 'id "m"\nend draw "Rain"\n';
        openRecord('id "m"\n');
        play(['end draw "Rain"']);
        Screens.reset(Screens.Archive, {});
        tap("share");
        Harness.writeFile("longer.layon", `${record}note "Wet"\n`);
        const report = importFile(Harness.urlOf("longer.layon"));
        verify(!report.includes("Refused") && report.endsWith(": 1"), report);
    }
}
