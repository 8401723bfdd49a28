import QtQuick
import "support"

// The fullest that the field gets.
FieldTest {
    id: root
    name: "FieldCrowded"

    readonly property string longName: "Æthelflæd Wulfstanesdohtor of the Fens of Westmoor the Bold"

    // Black's Rook takes eight pawns and a Knight along the second rank, and stands on h1.
    function nineImprisoned(): var {
        const squares = ["a8", "a2", "b2", "c2", "d2", "e2", "f2", "g2", "h2", "h1"];
        const takes = squares.slice(1).map((to, from) => `move ${squares[from]} ${to}\nlayon\nround attacker\nresume`);
        return [takes.join("\npass\n")];
    }

    function test_two_kings_without_successors() {
        root.begin("option gambit off\nposition 3q4/8/8/4k3/4K3/8/8/3Q4 w", ["move e4 e5"]);
        root.checkLayout();
        root.tap("layon");
        root.checkLayout();
        root.touch(["name black", "d8", "name white", "d1"]);
        root.verify(!root.isShown("reminder"));
    }

    function test_a_rook_with_nine_prisoners() {
        root.begin("option gambit off\nposition r3k3/8/8/8/8/7Q/PPPPPPPP/K6N b", root.nineImprisoned());
        root.verifyText("tray-black-prisoners", "+7");
        root.touch(["h3", "h1", "layon", "round attacker"]);
        root.checkLayout();
        root.touch(["undo", "undo", "undo", "ask pass", "pass", "h1", "h3", "layon", "round defender"]);
        root.checkLayout();
        root.tap("release @h1");
        root.verifyText("tray-black-prisoners", "+6");
    }

    function test_sixty_character_names_stay_text_and_leave_every_button_in_reach() {
        root.begin(`option gambit off
position 4k3/8/8/3p4/4P3/8/8/4K3 w
team white "${root.longName}"
fighter e4 "${root.longName}"
fighter d5 "<b>Bran</b> & <img src='x'>"`, []);
        root.touch(["e4", "d5"]);
        root.checkLayout();
        root.tap("layon");
        root.verifyText("round defender", "<b>Bran</b> & <img src='x'>");
        root.checkLayout();
        root.tap("round attacker");
        root.verifyText("answers", "&lt;b&gt;Bran");
        root.checkLayout();
    }

    function test_a_vacant_piece_asks_for_a_fighter_without_blocking() {
        root.begin("option gambit off", ['remove a7 "hurt"', "substitute a2 @a7", 'place @a7 a6 "mended"']);
        root.verifyText("reminder", "Pawn a6 has no fighter");
        root.verifyText("tray-white-substitutions", "used 1/3");
        root.checkLayout();
        root.touch(["e2", "e4"]);
        root.verifyLatest(["move e2 e4"]);
    }
}
