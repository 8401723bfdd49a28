import QtQuick
import LayOn
import LayOnTest
import "support"

MarshalTest {
    name: "MarshalPowers"

    function test_aSubstituteIsEnlistedOnceThePieceHasAsked() {
        beginMidMatch();
        fromMenu(["substitute", "g1"]);
        verifyAsks("Did this fighter ask for it?");
        verifyText("marshal-subject", "Éloïse de Brézé");
        verifyText("marshal-asked", "Uses substitution 1 of 3");
        choose(["asked", "piece-a3"]);
        verifyRecorded("substitute g1 @a3");

        fromMenu(["substitute", "e1", "asked"]);
        verifyClosed("piece-a3", "vacant");
        verify(!isShown("marshal-piece-g4"));
    }

    function test_aNewSubstituteSignsInOrGoesUnnamed() {
        beginMidMatch();
        fromMenu(["substitute", "g1", "asked"]);
        tap("picker-new");
        type("picker-name", "Edda <b>Crowe</b>");
        tap("picker-signIn");
        verifyRecorded('substitute g1 "Edda <b>Crowe</b>"');

        fromMenu(["substitute", "e1", "asked", "unnamed"]);
        verifyRecorded('substitute e1 "Substitute 1"');
        fromMenu(["substitute", "d4", "asked", "unnamed"]);
        verifyRecorded('substitute d4 "Substitute 2"');

        fromMenu(["substitute", "a3"]);
        verifyText("refusal", "That team has no substitution left.");
        compare(markOn("a3"), "none");
        compare(markOn("e8"), "choosable");
        tap("refusal-rule");
        compare(find("marshalMenu").page.rule, "11.1");
    }

    function test_someoneWhoHasPlayedIsRefusedAsASubstitute() {
        beginMidMatch();
        fromMenu(["substitute", "g1", "asked"]);
        type("picker-search", "Jehan");
        verify(find("picker-Jehan le Roux").closed);
        screenshot("marshal-closed-name");
        tap("picker-Jehan le Roux");
        verifyText("refusal", "Jehan le Roux has already been a piece of this team.");
        verifyLatest(["move g7 g6"]);
    }

    function test_aPieceThatDidNotAskIsAssignedAFighterInstead() {
        beginMidMatch();
        fromMenu(["substitute", "g1", "not-asked", "piece-g4"]);
        verifyRecorded('assign g1 "Jehan le Roux"');
    }

    function test_aLateArrivalSignsInAndIsPlaced() {
        beginMidMatch();
        fromMenu(["assign", "piece-c1"]);
        tap("picker-new");
        type("picker-name", "Tancred of Ashby");
        type("picker-pronunciation", "TAN-kred");
        tap("picker-signIn");
        verifyRecorded('assign @c1 "Tancred of Ashby"');
        verify(Harness.savedRecord().includes("TAN-kred"));

        fromMenu(["place", "piece-c1", "own-home", "phrase-1"]);
        verifyRecorded('place @c1 c1 "Arrived late"');
    }

    function test_aVacantPieceThatComesBackAsksForAFighter() {
        beginMidMatch();
        play(["substitute g1 @d8", "ransom black paid"]);
        tap("assign");
        verifyText("marshal-subject", "No fighter");
        choose(["piece-a3"]);
        verifyRecorded('assign d8 "Ulf Ironside"');
    }

    function test_placeOffersOnlyOpenSquares() {
        beginMidMatch();
        fromMenu(["place", "d4", "a8"]);
        verifyText("refusal", "A pawn cannot be placed on its far rank.");
        compare([markOn("a8"), markOn("a7"), markOn("e1"), markOn("d4")], ["none", "open", "none", "selected"]);
        choose(["a7"]);
        type("marshal-words", '  Said "so"  ');
        tap("marshal-record");
        verifyRecorded('place d4 a7 "Said \\"so\\""');
    }

    function test_removeWarnsWhenItEndsTheMatch() {
        beginMidMatch();
        fromMenu(["remove", "g1"]);
        verify(!isShown("marshal-verdict"));
        choose(["phrase-1"]);
        verifyRecorded('remove g1 "Late back to the square"');

        play(["house victory first-king"]);
        fromMenu(["remove", "e8"]);
        verifyText("marshal-verdict", "This ends the match: Heronmere wins.");
    }

    function test_aRansomIsOfferedWithdrawnAndPaid() {
        beginMidMatch();
        fromMenu(["ransom"]);
        verifyClosed("withdrawn", "No ransom offer stands");
        choose(["offered", "phrase-1"]);
        verifyRecorded('ransom black offered "A song"');

        fromMenu(["ransom"]);
        verifyClosed("won", "cannot challenge while a ransom offer stands");
        choose(["withdrawn", "phrase-2"]);
        verifyRecorded('ransom black withdrawn "Made in bad faith"');

        fromMenu(["ransom", "offered", "phrase-3"]);
        fromMenu(["ransom", "paid"]);
        verifyText("marshalMenu", "charity or a non-profit body");
        choose(["unlawful"]);
        verifyAsks("What have the bards done?");
        choose(["paid", "lawful", "as-offered"]);
        verifyRecorded('ransom black paid "A gift to charity"');
    }

    function test_aChallengeIsLostThenWon() {
        beginMidMatch();
        fromMenu(["ransom", "lost", "no-remark"]);
        verifyRecorded("challenge black lost");
        fromMenu(["ransom"]);
        verifyText("marshal-subject", "used: 1 of 3");
        choose(["won", "phrase-1"]);
        verifyRecorded('challenge black won "Riddles"');
        tap("marshal");
        verifyClosed("ransom", "No Queen is captured");
    }

    function test_withBothQueensCapturedItAsksWhich() {
        beginMidMatch();
        play(['play-stands "So it is" @g1 kind queen and @g1 captured']);
        fromMenu(["ransom", "piece-g1", "lost", "no-remark"]);
        verifyRecorded("challenge white lost");
    }

    function test_aNoteIsPrivateUnlessMarkedPublic() {
        beginMidMatch();
        fromMenu(["note", "phrase-1"]);
        verifyLatest(['note private "Injury"']);
        verifyText("marshal-verdict", "Noted in private at 0:00: Injury");
        choose(["public", "about", "g1", "phrase-7"]);
        verifyLatest(['note "Éloïse de Brézé: Chivalrous deed"']);

        tap("marshalMenu-close");
        fromMenu(["note"]);
        type("marshal-words", "Check the <i>rope</i>");
        keyClick(Qt.Key_Return);
        verifyLatest(['note private "Check the <i>rope</i>"']);
    }

    function test_aDoubleTapWritesOneNoteAndAnswersOneQuestion() {
        beginMidMatch();
        tap("marshal");
        doubleTap("marshal-end");
        verifyAsks("Who wins?");
        doubleTap("marshal-white");
        verifyAsks("Why does it end?");
        choose(["back", "back", "note"]);
        doubleTap("marshal-phrase-1");
        verifyLatest(["move g7 g6", 'note private "Injury"']);
    }

    function test_theMatchIsEndedAndOnlySomePowersStayOpen() {
        beginMidMatch();
        fromMenu(["end", "black", "phrase-1"]);
        verifyRecorded('end black "Concession"');
        tap("marshal");
        for (const tile of ["substitute", "ransom", "place", "remove", "play-stands", "options", "clock", "finish",
                            "adjourn", "final-combat", "end"])
            verifyClosed(tile, "The match is over");
        for (const tile of ["assign", "note", "rewind"])
            compare(find(`marshal-${tile}`).face.refusal, "");

        tap("undo");
        choose(["end", "draw", "phrase-3"]);
        verifyRecorded('end draw "Weather"');
    }

    function test_aClosedTileSaysWhyAndGivesItsRule() {
        beginMidMatch();
        play(["move d4 d5", "move h8 h6", "move a3 a6", "move e8 e7", "move a6 g6"]);
        tap("marshal");
        verifyClosed("place", "the field is being cleared");
        choose(["place"]);
        verifyAsks("Rulebook");
        verifyText("marshal-subject", "the field is being cleared");
        tryVerify(() => textOf("rules").includes("giving a reason"), patience);
        choose(["back", "substitute"]);
        verifyAsks("Which piece wants a substitute?");
    }

    function test_undoUnderTheMenuDropsTheAnswersThatNoLongerHold() {
        beginMidMatch();
        fromMenu(["place", "g6"]);
        verifyText("marshal-subject", "Pawn g6");
        tap("undo");
        verifyText("marshal-subject", "Pawn g7");
        tap("undo");
        verifyAsks("Marshal");
        verifyText("refusal", "the bystanders are returning");
        choose(["redo", "remove", "g7", "phrase-2"]);
        verifyRecorded('remove g7 "Cannot go on"');
    }

    function test_aRequestLapsesWhenUndoChangesTheFighter() {
        beginMidMatch();
        play(['assign g1 "Edda Crowe"']);
        fromMenu(["substitute", "g1", "asked"]);
        tap("undo");
        verifyAsks("Which piece wants a substitute?");
        verifyText("refusal", "That piece has another fighter now.");
    }

    function test_holdStaysOpenAndLeavesTheQuestionAsItIs() {
        beginMidMatch();
        fromMenu(["remove", "g1"]);
        type("marshal-words", "Lost a gauntlet");
        tap("hold");
        verifyLatest(["hold"]);
        tap("marshal-record");
        verifyRecorded('remove g1 "Lost a gauntlet"');
    }

    function test_aTrayRowOpensItsNamesAndItsAction() {
        beginMidMatch();
        tap("tray-white-prisoners");
        verifyText("marshal-piece-a3", "Ulf Ironside");
        choose(["substitute", "g1", "asked", "piece-a3"]);

        tap("tray-white-substitutions");
        verifyText("marshal-substitution-1", "Ulf Ironside");
        verifyText("marshal-substitution-1", "in place of Éloïse de Brézé");
        tap("marshalMenu-close");

        tap("tray-white-fallen");
        verifyText("marshal-piece-g4", "Jehan le Roux");
        choose(["place", "piece-g4", "g3", "phrase-2"]);
        verifyRecorded('place @g4 g3 "Fit to fight again"');

        tap("tray-black-queen");
        verifyClosed("ransom", "no captured Queen");
        tap("marshalMenu-close");
        tap("tray-white-queen");
        verifyText("marshal-piece-d8", "Morwenna of Tintern");
        choose(["ransom", "paid", "lawful", "no-remark"]);
        verifyRecorded("ransom black paid");
    }

    function test_aTableGameHasOnlyItsOwnTiles() {
        begin("game chess", ["move e2 e4", "move d7 d5", "move e4 d5"]);
        tap("tray-black-fallen");
        verifyText("marshal-piece-d7", "Pawn from d7, killed");
        verify(!isShown("marshal-place"));
        choose(["back"]);
        verify(!isShown("marshal-substitute"));
        choose(["end", "draw", "phrase-1"]);
        verifyRecorded('end draw "By agreement"');
    }

    function test_theRulebookSettingsAndHomeAreReached() {
        beginMidMatch();
        fromMenu(["rulebook"]);
        find("rule-search");
        choose(["back", "settings"]);
        tap("theme-night");
        verify(Theme.night);
        choose(["back", "home"]);
        compare(Screens.name, "home");
    }

    function test_escapeGoesBackThenCloses() {
        beginMidMatch();
        fromMenu(["remove", "g1"]);
        keyClick(Qt.Key_Escape);
        verifyAsks("Which piece is removed?");
        keyClick(Qt.Key_Escape);
        verifyAsks("Marshal");
        keyClick(Qt.Key_Escape);
        verify(!isShown("marshalMenu"));
    }

    function test_theClockStaysInSightOverTheMenu() {
        beginMidMatch();
        tap("marshal");
        compare(find("sheetClock").clock.digits, "2:00");
        screenshot("marshal-clock");
    }
}
