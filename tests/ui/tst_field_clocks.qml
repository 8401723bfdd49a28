import QtQuick
import LayOn
import LayOnTest
import "support"

// Clocks, holds and failed saves on the field.
FieldTest {
    id: root
    name: "FieldClocks"

    readonly property string duel: "option gambit off\nposition 4k3/p7/8/3p4/4P3/8/P7/4K3 w"

    function clock(): ClockDigits {
        return root.find("clock");
    }

    function test_a_clock_warns_expires_and_counts_overtime() {
        root.begin(root.duel, ["move e4 d5"]);
        const sounds = root.find("sounds");
        Harness.pass(34000);
        root.compare([root.clock().digits, sounds.sound], ["0:11", ""]);
        Harness.pass(1000);
        root.compare([root.clock().digits, sounds.sound], ["0:10", "warning"]);
        root.compare(root.clock().color, Theme.gold);
        Harness.pass(19000);
        root.compare([root.clock().digits, sounds.sound], ["+0:09", "expiry"]);
        root.verifyText("head", "OVERTIME");
        root.compare(root.app.shows, "field clear");
        root.checkLayout();
    }

    function test_sounds_can_be_muted() {
        root.begin(root.duel, []);
        Preferences.muted = true;
        Harness.pass(121000);
        root.compare([root.clock().digits, root.find("sounds").sound], ["+0:01", ""]);
    }

    function test_a_hammered_hold_stays_held() {
        root.begin(root.duel, []);
        root.doubleTap("hold");
        Harness.pass(1900);
        root.touchAt(root.middleOf(root.find("continue")));
        root.compare(root.recorded(), ["hold"]);
        root.compare(root.find("board").color, Theme.gold);

        Harness.pass(46100);
        root.verifyText("continue", "Clocks held for 0:48");
        root.compare(root.clock().digits, "2:00");
        root.checkLayout();
        root.touchAt(root.middleOf(root.find("continue")));
        Harness.pass(5000);
        root.compare(root.clock().digits, "1:55");
    }

    function test_hold_is_never_inert_and_keeps_the_selection() {
        root.begin(root.duel, []);
        root.touch(["a2", "a3", "a7"]);
        root.touchAt(root.middleOf(root.find("hold")));
        root.touch(["results", "a6"]);
        root.verifyLatest(["hold", "move a7 a6"]);
    }

    function test_a_change_of_date_leaves_the_clock_alone() {
        root.begin(root.duel, ["move a2 a3"]);
        Harness.pass(30000);
        Harness.changeDate(-3600000);
        root.compare(root.clock().digits, "1:30");
        root.restart();
        root.compare(root.clock().digits, "1:30");
    }

    function test_the_finish_time_shows_what_is_left_of_the_slot() {
        root.begin(root.duel, []);
        root.touch(["title", "finish 30", "finish -5"]);
        const finish = root.textOf("finishBy");
        root.checkLayout();
        root.tap("finishSheet-close");
        root.verifyText("title", `25 min to ${finish}`);
        root.restart();
        Harness.pass(28 * 60000);
        root.verifyText("title", `3 min past ${finish}`);
        root.checkLayout();
        root.touch(["title", "finish none", "finishSheet-close"]);
        root.verifyText("title", "28 min played");
        root.play(['end draw "Time"']);
        Harness.pass(5 * 60000);
        root.play(['note "Afterwards"']);
        root.verifyText("title", "28 min played");
    }

    function test_a_failed_save_changes_nothing_until_it_is_retried() {
        root.begin(root.duel, ["move e4 d5"]);
        Storage.setReadOnly(true);
        root.tap("layon");
        root.compare(root.app.shows, "field clear");
        root.verifyText("saveBanner", "read-only");
        root.verifyText("saveBanner", "“The fight begins”");
        root.checkLayout();
        root.tap("saveBanner");
        root.compare(root.app.shows, "field clear");

        Storage.setReadOnly(false);
        root.tap("saveBanner");
        root.compare(root.app.shows, "field fight");
        root.verifyText("title", "Saved");
        root.compare(root.recorded(), ["move e4 d5", "layon"]);
    }

    function test_playing_on_unsaved_writes_everything_when_the_fault_clears() {
        root.begin(root.duel, ["move e4 d5"]);
        Storage.setReadOnly(true);
        root.touch(["layon", "saveOptions"]);
        root.checkLayout();
        root.touch(["playOnUnsaved", "round attacker"]);
        root.verifyText("saveBanner", "Unsaved actions: 2");
        root.compare(root.recorded(), ["move e4 d5"]);

        Storage.setReadOnly(false);
        root.tap("saveBanner");
        root.compare(root.recorded(), ["move e4 d5", "layon", "round attacker"]);
        root.verify(!root.isShown("saveBanner"));
    }

    function test_the_record_can_be_exported_while_playing_unsaved() {
        root.begin(root.duel, ["move e4 d5"]);
        Storage.setReadOnly(true);
        root.touch(["layon", "saveOptions", "playOnUnsaved", "round attacker"]);
        Screens.open(Screens.Review, {matchId: Harness.matchId(), exporting: true});
        root.find("exportSheet").exporter.chooseFolder(Harness.urlOf("out"));
        root.tap("export-record");
        root.tryVerify(() => root.textOf("exportNews").startsWith("Saved"), root.patience);
        root.verify(Harness.readFile(Harness.pathOf("out/Harvest Tourney, first match.layon")).includes("round attacker"));
    }

    function test_after_a_reboot_the_date_is_trusted() {
        root.begin(root.duel, ["move e4 d5"]);
        root.quit();
        Harness.pass(20000);
        Harness.reboot();
        root.restart();
        root.compare([root.app.shows, root.clock().digits], ["field clear", "0:25"]);
    }

    function test_after_ten_minutes_closed_it_reopens_on_hold() {
        root.begin(root.duel, ["move e4 d5"]);
        Harness.pass(5000);
        root.quit();
        Harness.pass(11 * 60000);
        root.restart();
        root.verify(root.isShown("continue"));
        root.compare(root.clock().digits, "0:40");
    }
}
