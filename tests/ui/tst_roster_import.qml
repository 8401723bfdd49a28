import QtQuick
import LayOn
import LayOnTest
import "support"

RosterTest {
    name: "RosterImport"

    TextEdit {
        id: elsewhere

        function copyText(copied: string) {
            text = copied;
            selectAll();
            copy();
        }
    }

    function test_a_workbook_twice_makes_no_duplicates() {
        makeEvent("Apple Fair");
        for (const newcomers of [6, 0]) {
            preview(Harness.testFile("rosters/workbook.xlsx"));
            storePreview();
            verifyText("eventNews", `People imported: 6. New here: ${newcomers}.`);
            verifyText("eventTab-people", "6");
        }
    }

    function test_choose_a_file_opens_the_picker() {
        makeEvent("Apple Fair");
        tapAll(["importRoster", "chooseFile"]);
        type("folderPath", String(Harness.testFile("rosters")).replace("file://", ""));
        keyClick(Qt.Key_Return);
        scrollTo("folderEntries", "file-clean.csv");
        tap("file-clean.csv");
        waitForImporter();
        verify(!find("storeRoster").closed);
    }

    function test_the_preview_names_bad_rows_and_stores_nothing() {
        makeEvent("Apple Fair");
        preview(Harness.testFile("rosters/bad-rows.csv"));
        verifyText("importRows", "Row 4 is left out\nIt has no name");
        verifyText("importRows", "It repeats the name in row 2");
        verifyText("storeRoster", "Import 5");
        tap("anotherRoster");
        verify(isShown("chooseFile"));
        tap("back");
        verifyText("people", "No one is here yet");
    }

    function test_pasted_cells_with_no_header_are_told_apart_by_hand() {
        makeEvent("Apple Fair");
        elsewhere.copyText("Kit Verrowby\tUlf\tHeron\nBea Northolme\tEdda\tBadger");
        tapAll(["importRoster", "pasteRoster"]);
        waitForImporter();
        verifyText("importProblem", "no name heading");
        verify(find("storeRoster").closed);

        for (const [column, meaning] of [[0, "name"], [1, "name"], [2, "team"]]) {
            tapAll([`column-${column}`, `meaning-${meaning}`]);
            waitForImporter();
        }
        verifyText("column-0", "Not imported");
        storePreview();
        compare(textOf("people"), "Edda\nBadger\nUlf\nHeron");
    }

    function test_a_header_in_other_words_is_chosen_by_hand() {
        makeEvent("Apple Fair");
        previewText("Nom;Équipe\nUlf;Heron");
        for (const steps of [["headerRow-more"], ["column-0", "meaning-name"]]) {
            tapAll(steps);
            waitForImporter();
        }
        compare(textOf("importRows"), "Ulf");
    }

    function test_typed_names_with_commas_can_be_taken_whole() {
        makeEvent("Apple Fair");
        tap("importRoster");
        type("typedRoster", "Joan, Widow of Ely");
        tap("readTyped");
        waitForImporter();
        tap("asList");
        waitForImporter();
        storePreview();
        verify(isShown("person-Joan, Widow of Ely"));
    }

    function test_an_unreadable_file_says_why() {
        makeEvent("Apple Fair");
        previewText("%PDF-1.7");
        verifyText("importProblem", "This is a PDF");
        verify(isShown("chooseFile"));
    }

    function test_layout() {
        makeEvent("Apple Fair");
        tap("importRoster");
        checkLayout();
        screenshot("import-source");
        tap("back");
        previewText(`Who;When\n${longName};${longName}`);
        checkLayout();
        tap("back");
        preview(Harness.testFile("rosters/bad-rows.csv"));
        checkLayout();
        screenshot("roster-import");
        Preferences.night = true;
        resize(800, 1280);
        screenshot("import-portrait");
        tap("column-1");
        checkLayout();
    }
}
