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
        compare([Screens.current, Harness.matchId()], ["field", id]);

        Screens.back();
        verifyText("offeredMatch", "Harvest Tourney\nTurn 2 · Heron against Black");
        checkLayout();
        screenshot("home-unfinished");
        tap("continueMatch");
        compare([Screens.current, Harness.matchId()], ["field", id]);
    }

    function test_a_finished_match_does_not_reopen() {
        openRecord(record);
        play(['end white "Time"']);
        restart();
        compare(Screens.current, "home");
        verifyText("offeredMatch", "Won by Heron");
        verify(!isShown("continueMatch"));
        checkLayout();
    }

    function test_a_refused_file_is_named_with_its_line() {
        launch(Harness.writeFile("bad.layon", "option gambit off\nmove e2 e5\n"));
        compare(Screens.current, "home");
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
        compare(Screens.current, "refused");
        verify(textOf("archiveProblem") !== "");
        tap("tryAgain");
        verifyText("stage", "still cannot be opened");
        checkLayout();
        screenshot("refused");
        compare(Harness.readFile(path), "Dear diary, this is no database.");

        Harness.writeFile("archive.sqlite", "");
        tap("tryAgain");
        compare(Screens.current, "home");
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
        tap("practise");
        compare([Screens.current, Harness.prompt()], ["field", "gambit"]);
        const lines = Harness.savedRecord().split("\n");
        verify(lines.includes("practice"));
        compare(lines.filter(line => line.startsWith("fighter")).length, 32);
    }

    function test_layout() {
        checkLayout();
        screenshot("home");
        Preferences.night = true;
        resize(800, 1280);
        screenshot("home-portrait");
    }
}
