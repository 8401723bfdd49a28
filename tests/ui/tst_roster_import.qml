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
        compare(textOf("importRows"), "These columns are not used: B (“Équipe”)\nUlf");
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

    function mend(steps: var) {
        for (const step of steps) {
            if (step.startsWith("importRow-"))
                scrollTo("importRows", step);
            tap(step);
            waitForImporter();
        }
    }

    function test_a_lists_table_is_mended_by_touch_and_remembered() {
        const blu = "importRow-Row 13: is the team “Blu” the same as “Blue”?";
        makeEvent("Harvest War");
        preview(Harness.testFile("rosters/messy/lists-table.csv"));
        verifyText("importTally", "To import: 32 · Left out: 1");
        checkLayout();
        screenshot("import-questions");
        mend([blu]);
        checkLayout();
        mend(["reply-same", "importRow-Row 29: is Brand Ulfson the same person as Brand Ulfsson? They have one modern name",
              "reply-same", "importRow-Row 32 is left out"]);
        verifyText("rowSheet", "Vic Jones");
        checkLayout();
        screenshot("import-row");
        type("cell-name", "Vik of Thornmere");
        mend(["saveRow", "importRow-Osric Blackhand", "skipRow"]);
        verifyText("importTally", "To import: 31 · Left out: 0");
        storePreview();
        verifyText("eventTab-teams", "2");
        type("rosterSearch", "Vik");
        tap("person-Vik of Thornmere");
        compare(Array.of("personModernName", "personWeapon", "personNotes").map(box => find(box).text),
                ["Vic Jones", "sword & shield", "no SCA name yet"]);

        tap("personSheet-close");
        preview(Harness.testFile("rosters/messy/lists-table.csv"));
        verifyText("importRows", "choices that were made for the last sheet");
        verify(!isShown(blu));
        mend(["sheetLayout", "forgetChoices"]);
        verify(isShown(blu));
    }

    function test_two_columns_are_joined_as_the_name() {
        makeEvent("Apple Fair");
        preview(Harness.testFile("rosters/messy/first-last.csv"));
        verifyText("importProblem", "ambiguous");
        mend(["column-0", "meaning-name", "column-1"]);
        checkLayout();
        scrollTo("meanings", "join-name");
        mend(["join-name"]);
        compare(textOf("importRows"), "Wren Tollgate\nHeron\nWren Marlpit\nBadger");
    }

    function test_teams_side_by_side_and_a_choice_of_sheets() {
        makeEvent("Apple Fair");
        preview(Harness.testFile("rosters/messy/side-by-side.csv"));
        mend(["sheetLayout", "sideBySide", "layoutSheet-close"]);
        verifyText("importRows", "Bran Ashdown\nMarsh\nEdda Thornley\nFen");
        tap("back");

        preview(Harness.testFile("rosters/messy/tab-per-team.xlsx"));
        tap("sheetLayout");
        checkLayout();
        mend(["sheet-Marsh", "layoutSheet-close"]);
        verifyText("importRows", "The sheet “Marsh” is not used");
    }

    function test_one_spelling_is_changed_for_a_whole_team() {
        makeEvent("Apple Fair");
        previewText("Name,Team\nUlf,Heron\nEdda,The Birds\nIbb,The Birds");
        mend(["importRow-Edda"]);
        type("cell-team", "Heron");
        mend(["saveForTeam"]);
        compare(textOf("importRows"), "Ulf\nHeron\nEdda\nHeron\nIbb\nHeron");
    }

    function test_a_namesake_is_asked_about_data() {
        return [{tag: "same", group: "Shire of Tarnhollow"}, {tag: "replace", group: "Barony of Flintmere"},
                {tag: "apart", group: "Shire of Tarnhollow"}];
    }

    function test_a_namesake_is_asked_about(data: var) {
        makeEvent("Apple Fair");
        importText(Harness.readFile("merging/namesake-spring.csv"));
        preview(Harness.testFile("merging/namesake-autumn.csv"));
        mend(["importRow-Row 2: the archive has other details for William the Smith. Are they one person?"]);
        verifyText("reply-same", "Alan Invented");
        mend([`reply-${data.tag}`]);
        if (data.tag === "apart") {
            type("cell-name", "William of Flintmere");
            mend(["saveRow"]);
        }
        storePreview();
        verifyText("person-William the Smith", data.group);
        compare(isShown("person-William of Flintmere"), data.tag === "apart");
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
