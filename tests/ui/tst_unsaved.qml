import QtQuick
import LayOn
import LayOnTest
import "support"

// What becomes of unsaved actions when the app is closed, and of a backup that cannot be made.
FieldTest {
    id: root
    name: "Unsaved"

    readonly property string duel: "option gambit off\nposition 4k3/p7/8/3p4/4P3/8/P7/4K3 w"

    function playUnsaved() {
        root.begin(root.duel, ["move e4 d5"]);
        Storage.setReadOnly(true);
        root.touch(["layon", "saveOptions", "playOnUnsaved", "round attacker"]);
    }

    function test_closing_asks_and_offers_the_export() {
        root.playUnsaved();
        root.app.close();
        root.verify(root.app.visible);
        root.verifyText("quitNotice", "not yet in the archive: 2");
        root.screenshot("quit-unsaved");
        root.checkLayout();
        root.resize(800, 1280);
        root.screenshot("quit-unsaved-portrait");
        root.tap("exportUnsaved");
        root.verify(root.isShown("export-record"));
        root.verify(!root.isShown("quitNotice"));
    }

    function test_one_export_has_every_match_of_the_backlog() {
        root.playUnsaved();
        Screens.reset(Screens.Home, {});
        root.tapAll(["newMatch", "start"]);
        root.app.close();
        root.tapAll(["exportUnsaved", "exportAudience-private"]);
        const exporter = root.find("exportSheet").exporter;
        exporter.chooseFolder(Harness.urlOf("stick"));
        root.tap("export-record");
        root.verify(exporter.savedName.endsWith(" - private.layon"), exporter.savedName + exporter.problem);
        const records = Harness.readFile(Harness.pathOf(`stick/${exporter.savedName}`));
        root.compare(records.match(/^layon 1$/gm).length, 2);
        root.verify(records.includes("round attacker"));
    }

    function test_closing_does_not_ask_once_the_fault_has_cleared() {
        root.playUnsaved();
        Storage.setReadOnly(false);
        root.app.close();
        root.verify(!root.app.visible);
        root.compare(root.recorded(), ["move e4 d5", "layon", "round attacker"]);
    }

    function test_the_next_start_takes_up_what_was_unsaved() {
        root.playUnsaved();
        root.app.close();
        root.find("quitUnsaved").activate();
        root.verify(!root.app.visible);
        root.compare(root.recorded(), ["move e4 d5"]);

        root.restart();
        root.verifyText("launchNotice", "recovered");
        root.compare(root.recorded(), ["move e4 d5", "layon", "round attacker"]);
        root.compare(Screens.name, "field");
    }

    function test_a_backup_that_fails_is_told_of() {
        root.begin(root.duel, []);
        Harness.writeFile("archive.sqlite.backups", "A file in the folder's way");
        root.play(['end white "Time"']);
        root.tryVerify(() => root.isShown("launchNotice"), root.patience);
        root.verifyText("launchNotice", "No backup was made");
        root.screenshot("no-backup");
    }

    function test_an_export_that_fails_after_its_screen_has_gone_is_told_of() {
        const exporter = createTemporaryQmlObject('import LayOn; ExportController { matchId: "nothing" }', root);
        exporter.saveReport(ExportController.Pdf);
        exporter.destroy();
        Harness.finishDestroying();
        root.verifyText("launchNotice", "nothing");
    }
}
