import QtQuick
import LayOn
import LayOnTest
import "support"

AppTest {
    id: root
    name: "Review"

    function openWorked() {
        openRecord(Harness.readFile("records/worked.layon"));
        compare(root.app.shows, "review");
    }

    function test_a_finished_record_opens_at_its_end() {
        openWorked();
        verifyText("result", "Ravensgard wins");
        verifyText("moment", "21:00");
        verifyText("champion-0", "Ibb Nettlecoat");
        verifyText("comparisons", "3\nCombats won\n5");
    }

    function test_stepping_shows_each_moment_as_it_stood() {
        openWorked();
        tap("first");
        verifyText("moment", "Start");
        tapAll(["next", "next", "next", "next", "next"]);
        verifyText("moment", "Turn 1\n1:30");
        verifyText("clock", "0:45");
        verifyText("call", "Dagný");
        tapAll(["next", "next"]);
        verifyText("moment", "2:30");  // Past the round that was undone.
        tap("page-trays");
        verifyText("tray-black", "9");
        tap("previous");
        verifyText("tray-black", "10");
        tap("last");
        verifyText("moment", "21:00");
    }

    function test_auto_play_goes_on_until_a_tap() {
        openWorked();
        tap("play");
        verifyText("moment", "0:00");
        Harness.pass(1200);
        verifyText("moment", "0:10");
        Harness.pass(1200);
        verifyText("moment", "0:20");
        tap("play");
        Harness.pass(5000);
        verifyText("moment", "0:20");
    }

    function test_the_chart_the_slider_and_the_chronicle_move_the_board() {
        openWorked();
        tap("chart");
        verifyText("moment", "Turn 8\n12:00");
        tap("first");
        tap("scrubber");
        verify(/Turn (9|10)\n/.test(textOf("moment")), textOf("moment"));
        tapAll(["chronicle", "telling-lines"]);
        verify(!textOf("chronicleSheet").includes("strap"));
        tap("line-3");
        verifyText("moment", "0:40");
    }

    function test_a_ruling_leads_to_its_rule() {
        openWorked();
        tap("first");
        tap("entry-9");
        verifyText("entry-9", "Bishop takes c6");
        tap("rule-4.5");
        verifyText("rulebookSheet", "fate");
    }

    function test_undone_entries_are_shown_on_request() {
        openWorked();
        tap("first");
        verify(!isShown("entry-7"));
        tap("corrections");
        tap("entry-7");
        verifyText("entry-7", "Undone");
        verifyText("moment", "2:20");
    }

    function test_a_note_is_added_afterwards_and_kept() {
        openWorked();
        tap("addNote");
        type("noteText", "<b>Thank</b> the bards");
        tap("saveNote");
        verifyText("timeline", "<b>Thank</b> the bards");
        verifyText("timeline", "Check the strap");
        openWorked();
        tap("filter-notes");
        verifyText("timeline", "the bards");
    }

    function test_a_private_note_is_erased() {
        openWorked();
        tap("addNote");
        type("noteText", "Sprained a wrist");
        tapAll(["noteAudience-private", "saveNote"]);
        verifyText("timeline", "Sprained a wrist");
        screenshot("review-erase");
        checkLayout();
        tapAll(["eraseNote", "eraseNoteQuestion-confirm"]);
        tryVerify(() => !isShown("eraseNote"), root.patience);
        verify(!textOf("timeline").includes("Sprained"));
        verifyText("timeline", "Check the strap");
        verify(!Harness.readFile(Harness.pathOf("archive.sqlite")).includes("Sprained"));
    }

    function test_playing_on_makes_a_new_match() {
        openWorked();
        tap("playOn");
        verify(find("confirmPlayOn").closed);
        tapAll(["playOnSheet-close", "chart", "playOn", "confirmPlayOn"]);
        compare(root.app.shows, "field move");
        verify(Harness.matchId() !== "worked");
        verify(Harness.savedRecord().trim().endsWith("move h8 h2"));
        Screens.open(Screens.Review, {matchId: "worked"});
        verifyText("moment", "21:00");
    }

    function test_what_is_played_on_from_counts_once_in_a_career() {
        openWorked();
        tapAll(["previous", "playOn", "confirmPlayOn"]);
        Screens.reset(Screens.Archive, {});
        type("search", "ibb");
        tap("person-Ibb Nettlecoat");
        tryVerify(() => /In all\n3–1[^]*\n0–0\n[^]*\n3–1\n/.test(textOf("figureList")), root.patience);
    }

    function test_standard_chess_is_exported_as_pgn() {
        openRecord('game chess\ntitle "Fool"\nmove f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4\n');
        tap("export");
        find("exportSheet").exporter.chooseFolder(Harness.urlOf("out"));
        tap("export-pgn");
        tryVerify(() => textOf("exportNews") === "Saved: Fool.pgn", root.patience);
        verify(Harness.readFile(Harness.pathOf("out/Fool.pgn")).includes("1. f3 e5 2. g4 Qh4# 0-1"));
    }

    function test_exports_are_saved_under_free_names() {
        openWorked();
        tap("export");
        find("exportSheet").exporter.chooseFolder(Harness.urlOf("out"));
        const save = (kind, name) => {
            tap(`export-${kind}`);
            tryVerify(() => textOf("exportNews") === `Saved: ${name}`, root.patience, name);
            return Harness.readFile(Harness.pathOf(`out/${name}`));
        };
        verify(!save("record", "Harvest Tourney, first match.layon").includes("Secretname"));
        verify(save("record", "Harvest Tourney, first match (2).layon").includes("spare"));
        verify(save("pdf", "Harvest Tourney, first match.pdf").startsWith("%PDF"));
        verify(!isShown("export-pgn"));
        screenshot("review-export");
        checkLayout();
        tapAll(["exportScope-event", "exportAudience-private"]);
        verify(save("html", "Harvest Tourney - private.html").includes("Secretname"));
    }

    function test_a_table_game_is_reviewed_too() {
        openRecord("game chess\nmove f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4\n");
        verifyText("result", "by checkmate");
        screenshot("review-chess");
        checkLayout();
    }

    function test_a_match_that_is_not_there_is_said_so() {
        Screens.open(Screens.Review, {matchId: "nobody"});
        verifyText("reviewProblem", "nobody");
    }

    function test_layout() {
        openWorked();
        tapAll(["previous", "previous", "previous", "previous"]);
        screenshot("review");
        resize(800, 1280);
        screenshot("review-portrait");
        checkLayout();
        tapAll(["filter-all", "page-trays"]);
        screenshot("review-trays");
        checkLayout();
        for (const [button, sheet] of [["chronicle", "chronicleSheet"], ["addNote", "reviewNoteSheet"], ["playOn", "playOnSheet"]]) {
            tap(button);
            screenshot(`review-${button}`);
            checkLayout();
            tap(`${sheet}-close`);
        }
    }
}
