import QtQuick
import LayOn
import LayOnTest

// The steps that the tests of events and rosters share.
AppTest {
    id: root

    readonly property string longName: "Gwenhwyfar Wilhelmina of the Windswept Marches of Westermore"

    // From the home screen.
    function makeEvent(eventName: string) {
        root.tapAll(["roster", "newEvent"]);
        root.type("eventName", eventName);
        root.tap("saveEvent");
        root.compare(Screens.name, "event");
    }

    function waitForImporter() {
        const page = root.find("rosterImport") as RosterImportScreen;
        root.tryVerify(() => !page.importer.busy, root.patience);
    }

    // From an event, as far as the preview.
    function preview(file: url) {
        root.tap("importRoster");
        (root.find("rosterImport") as RosterImportScreen).importer.readFile(file);
        root.waitForImporter();
    }

    function previewText(text: string) {
        Harness.writeFile("roster.txt", text);
        root.preview(Harness.urlOf("roster.txt"));
    }

    function storePreview() {
        root.tap("storeRoster");
        root.tryVerify(() => Screens.name === "event", root.patience);
    }

    function importText(text: string) {
        root.previewText(text);
        root.storePreview();
    }
}
