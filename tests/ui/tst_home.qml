import QtQuick
import LayOn
import LayOnTest
import "support"

AppTest {
    name: "Home"

    readonly property string record: 'title "Harvest Tourney"\nteam white "Heron"\noption gambit off\n[0:10] move e2 e4\n'

    function test_the_unfinished_match_reopens_and_home_offers_it() {
        openRecord(record);
        const id = Harness.matchId();
        restart();
        compare([Screens.name, Harness.matchId()], ["field", id]);

        Screens.back();
        verifyText("offeredMatch", "Harvest Tourney\nTurn 2 · Heron against Black");
        checkLayout();
        screenshot("home-unfinished");
        tap("continueMatch");
        compare([Screens.name, Harness.matchId()], ["field", id]);
    }

    function test_a_finished_match_does_not_reopen() {
        openRecord(record);
        play(['end white "Time"']);
        restart();
        compare(Screens.name, "home");
        verifyText("offeredMatch", "Won by Heron");
        verify(!isShown("continueMatch"));
        checkLayout();
    }

    function test_a_refused_file_is_named_with_its_line() {
        launch(Harness.writeFile("bad.layon", "option gambit off\nmove e2 e5\n"));
        compare(Screens.name, "home");
        verifyText("launchNotice", "bad.layon:2: ");
        checkLayout();
        tap("launchNotice-close");
        verify(!isShown("launchNotice"));
    }

    function test_a_refused_archive_is_explained_and_left_alone() {
        quit();
        Harness.reset();
        const path = Harness.writeFile("archive.sqlite", "Dear diary, this is no database.");
        restart();
        compare(Screens.name, "refused");
        verify(textOf("archiveProblem") !== "");
        tap("tryAgain");
        verifyText("stage", "still cannot be opened");
        checkLayout();
        screenshot("refused");
        compare(Harness.readFile(path), "Dear diary, this is no database.");

        Harness.writeFile("archive.sqlite", "");
        tap("tryAgain");
        compare(Screens.name, "home");
    }

    function test_the_latest_backup_is_offered_for_a_damaged_archive() {
        openRecord(record);
        play(['end white "Time"']);
        quit();
        Harness.writeFile("archive.sqlite", "Garbled");
        restart();
        checkLayout();
        tap("restoreBackup");
        verifyText("offeredMatch", "Won by Heron");
    }

    function test_the_sample_is_a_practice_match_with_every_piece_named() {
        tapAll(["practise", "freePractice"]);
        compare([Screens.name, Harness.prompt()], ["field", "gambit"]);
        const lines = Harness.savedRecord().split("\n");
        verify(lines.includes("practice"));
        compare(lines.filter(line => line.startsWith("fighter")).length, 32);
    }

    function test_enter_presses_new_match_and_then_start() {
        keyClick(Qt.Key_Return);
        compare(Screens.name, "setup");
        tapAll(["step-teams", "white-name"]);
        keyClick(Qt.Key_Return);
        compare(Screens.name, "setup");
        tap("step-match");
        keyClick(Qt.Key_Enter);
        compare(app.shows, "field gambit");
    }

    function test_enter_presses_the_control_that_has_the_keyboard() {
        find("rulebook").forceActiveFocus();
        keyClick(Qt.Key_Return);
        compare(Screens.name, "rulebook");
    }

    function test_a_browser_urges_a_backup_and_offers_an_update_between_matches() {
        const standing = on => ["present", "mayEraseStorage", "hasUpdate"].forEach(name => App.browser[name] = on);
        standing(true);
        try {
            verifyText("backupAdvice", "This browser may erase the archive");
            checkLayout();
            openRecord(record);
            Screens.reset(Screens.Home, {});
            verify(!isShown("takeUpdate"));
            play(['end white "Time"']);
            Screens.reset(Screens.Home, {});
            verify(isShown("takeUpdate"));
            verifyText("backupAdvice", "Back up after the event");
            checkLayout();
            tap("settings");
            checkLayout();
        } finally {
            standing(false);
        }
    }

    function test_layout() {
        checkLayout();
        screenshot("home");
        Preferences.night = true;
        resize(800, 1280);
        screenshot("home-portrait");
    }
}
