import QtQuick
import LayOn
import "support"

// Each table game's special moves, and its ending.
FieldTest {
    id: root
    name: "FieldTable"

    function countShown(type: var): int {
        root.settle();
        return root.scene.itemsOf(root.find("board")).filter(item => item instanceof type).length;
    }

    function test_chess_shows_check_and_ends_in_mate() {
        root.begin("game chess", []);
        root.verify(!root.isShown("tray-white-prisoners") && !root.isShown("ask pass"));
        root.touch(["e2", "e4", "f7", "f6", "d1", "h5"]);
        root.compare([root.markOn("e8"), root.badgesOf("e8")], ["check", ["check"]]);
        root.verifyText("head", "Check!");
        root.checkLayout();
        root.touch(["a7", "a6"]);
        root.verifyText("refusal", "check");
        root.touch(["undo", "d2", "d4", "g7", "g5", "d1", "h5"]);
        root.verifyText("result", "Heronmere wins\nCheckmate.");
    }

    function test_chess_castles_promotes_and_points_out_a_draw() {
        root.begin("game chess\nposition 8/P7/8/8/8/8/6k1/R3K3 w Q", []);
        root.touch(["e1", "c1", "g2", "f2", "d1", "d2", "f2", "e1", "d2", "d1", "e1", "e2", "d1", "e1", "e2", "e1", "a7", "a8"]);
        root.checkLayout();
        root.tap("move a7 a8 knight");
        root.verifyText("reminder", "Insufficient material");
        root.checkLayout();
        root.touch(["ask draw", "draw"]);
        root.verifyText("result", "A draw\nInsufficient material");
    }

    function test_corner_shows_its_pawns_way_and_promotion_squares() {
        root.begin("game corner\nposition 7k/8/6K1/8/1P6/8/8/8 w", []);
        root.compare(root.badgesOf("b4"), ["heading"]);
        root.compare("a5 a4 h4".split(" ").map(root.markOn), ["promotes-white", "none", "promotes-black"]);
        root.touch(["b4", "a5", "move b4 a5 rook", "h8", "g8", "a5", "a8"]);
        root.verifyText("result", "Checkmate.");
    }

    function test_no_rooks_offers_only_a_rook_at_first() {
        root.begin("game no-rooks\nposition 7k/P7/6K1/8/8/8/8/8 w", []);
        root.touch(["a7", "a8"]);
        root.verify(!root.isShown("move a7 a8 queen"));
        root.tap("move a7 a8 rook");
        root.verifyText("result", "Checkmate.");
    }

    function test_transport_lays_portals_previews_and_tallies() {
        root.begin("game transport\nposition 7k/8/5nK1/8/8/8/2B5/R7 w", []);
        root.touch(["e4", "a4", "e1"]);
        root.verifyText("head", "PORTAL 3 OF 6");
        root.verifyText("refusal", "Rule T.1");
        root.checkLayout();
        root.touch(["h3", "b6", "c5", "d3", "c2"]);
        root.verify(root.countShown(ArrowLeg) > 0);
        root.checkLayout();
        root.touch(["a4", "f6", "g8", "e4"]);
        root.verifyText("board", "R 1/4");
        root.verifyText("answers", "1 of 4");
        root.checkLayout();
        root.touch(["through e4", "g8", "h6", "a4", "b3", "h6", "g4", "a1", "a8"]);
        root.verifyText("result", "Checkmate.");
    }

    function test_transport_shows_the_bound_piece() {
        const portals = "e4 a4 h3 h4 g5 g6".split(" ").map(square => `portal ${square}`);
        root.begin("game transport\nposition 7k/8/5n2/8/8/8/P1B5/7K w", portals.concat(["move c2 e4", "move f6 e4", "move a2 a3"]));
        root.compare(root.badgesOf("c2"), []);
        root.touch(["e4", "d6"]);
        root.compare(root.badgesOf("c2"), ["bound"]);
        root.verifyText("answers", "bound to move");
        root.checkLayout();
        root.touch(["a3", "h1", "g1"]);
        root.verifyText("refusal", "Rule T.4");
    }

    function test_reality_calls_converts_and_mates() {
        root.begin("game reality\nposition 7k/8/6K1/r5n1/8/8/1N6/2B4P w", []);
        root.verify(root.find("piece-a5").face.barrier);
        root.touch(["c1", "convert"]);
        root.checkLayout();
        root.tap("square-g5");
        root.compare(root.badgesOf("g5"), ["convert"]);
        root.verifyText("tray-white-converts", "turns left: 3");
        root.touch(["a5", "a4", "h1", "call", "h6"]);
        root.verifyLatest(["convert c1 g5", "move a5 a4", "call h1 h6"]);
        root.checkLayout();

        root.begin("game reality\nposition k5Q1/8/1K6/8/8/8/8/8 w", []);
        root.touch(["g8", "d8"]);
        root.verifyText("result", "Checkmate.");
    }

    function test_tri_and_go_draws_the_chain_and_the_way_home() {
        root.begin("game tri-and-go\nposition 8/8/3p4/8/3p4/3P4/8/8 w", []);
        root.verifyText("tray-white-home", "0 of 1");
        root.tap("square-d3");
        root.verify(root.countShown(ArrowLeg) >= 3);
        root.checkLayout();
        root.tap("square-d7");
        root.verifyText("tray-white-home", "1 of 1");
        root.verifyText("result", "All its pieces are home.");
    }

    function test_rpg_shows_health_damage_and_abilities_and_asks_for_a_shield() {
        root.begin("game rpg\nposition 4k3/8/2p5/3n4/8/8/R7/NB1QK3 w", []);
        root.verifyText("answers", "<b>Freezes</b> the enemy pieces");
        root.checkLayout();
        root.compare(root.badgesOf("b1"), ["guarded", "health", "leaps"]);
        root.tap("square-d5");
        root.verifyText("answers", "Attack <b>2</b> · Health <b>4 of 4</b>");
        root.touch(["b1"]);
        root.checkLayout();
        root.touch(["d1"]);
        root.verifyText("tag-damage", "−4");
        root.tap("square-d5");
        root.verifyText("answers", "4 now, 0 after");
        root.checkLayout();
        root.touch(["c6", "e8", "e7", "d1", "d5", "e7", "e6"]);
        root.verifyLatest(["shield c6", "move e8 e7", "move d1 d5", "move e7 e6"]);
        root.touch(["d5", "e6"]);
        root.verifyText("result", "The other King has fallen.");
    }

    function test_rpg_freezes_swaps_and_promotes() {
        root.begin("game rpg\nposition 8/1B4P1/4k3/3N4/8/q7/PP6/7K b", []);
        root.compare(root.badgesOf("d5"), ["health", "frozen"]);
        root.touch(["a3", "b2", "take", "b7", "swap"]);
        root.checkLayout();
        root.touch(["swap b7 pawn", "b2", "c3", "g7", "g8", "promote queen"]);
        root.verifyLatest(["swap b7 pawn", "move b2 c3", "move g7 g8", "promote queen"]);
    }

    function test_a_table_games_tray_rows_open() {
        root.begin("game tri-and-go", []);
        root.tap("tray-white-home");
        root.verify(root.isShown("marshalMenu"));
        root.checkLayout();
        root.begin("game reality\nposition 3qk3/8/8/6n1/8/8/8/Q1B1K3 w", ["convert c1 g5"]);
        root.tap("tray-white-converts");
        root.verifyText("marshalMenu", "Knight");
    }
}
