import QtQuick
import "support"

SetupTest {
    name: "PositionEditor"

    function test_a_match_starts_from_an_edited_position_and_fighters_follow_their_pieces() {
        tapAll(["newMatch", "step-lineup", "place-e1", "picker-new"]);
        type("picker-name", "Leofric");
        tapAll(["picker-signIn", "step-match", "editPosition", "clearBoard", "square-e1", "square-g2"]);
        tapAll(["tool-black-rook", "square-a5", "square-b5", "tool-erase", "square-b5", "turn-black", "usePosition"]);
        verifyText("editPosition", "Your own");
        verifyLines(started(), ["position 4k3/8/8/r7/8/8/6K1/8 b", 'fighter g2 "Leofric"']);
    }

    function test_a_position_that_the_rules_refuse_says_why_and_changes_nothing() {
        tapAll(["newMatch", "editPosition", "tool-erase", "square-e8", "usePosition"]);
        verify(find("usePosition").closed);
        verifyText("usePosition", "King");
        checkLayout();
        screenshot("setup-position");
        tapAll(["usualArray", "usePosition"]);
        verify(!started().some(line => line.startsWith("position")));
    }

    function test_a_game_of_triangles_offers_only_triangles() {
        tapAll(["newMatch", "chooseGame", "game-tri-and-go", "editPosition"]);
        verify(!isShown("tool-white-king"));
        tapAll(["clearBoard", "tool-white-triangle", "square-c3", "tool-black-triangle", "square-f6", "usePosition"]);
        verifyLines(started(), ["position 8/8/5p2/8/8/2P5/8/8 w"]);
    }

    function test_castling_and_en_passant_can_be_set() {
        tapAll(["newMatch", "chooseGame", "game-chess", "editPosition", "square-e2", "square-e5", "square-d7", "square-d5"]);
        tapAll(["tool-rights", "right-K", "right-d6"]);
        checkLayout();
        screenshot("setup-rights");
        resize(800, 1280);
        screenshot("setup-rights-portrait");
        tap("usePosition");
        verifyLines(started(), ["position rnbqkbnr/ppp1pppp/8/3pP3/8/8/PPPP1PPP/RNBQKBNR w Qkq d6"]);
        tapAll(["square-e5", "square-d6"]);
        compare(savedActions(), ["move e5 d6"]);
    }
}
