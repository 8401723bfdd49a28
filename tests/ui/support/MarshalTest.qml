import QtQuick

// The root of a touch test of the Marshal menu. All its names are invented.
FieldTest {
    id: root

    // White's Rook on a3 holds the pawn from a3, and Black's Queen is captured. White's pawn from g4 is dead, and its
    // Bishop absent. White is to move.
    readonly property string position: "position 3qk2r/6p1/8/7p/3P2P1/p7/8/R1B1K1N1 w\noption gambit off\nabsent c1\n"
    readonly property string fighters: `
fighter a1 "Godric Stonehand"
fighter g1 "Éloïse de Brézé"
fighter g4 "Jehan le Roux"
fighter a3 "Ulf Ironside"
fighter d8 "Morwenna of Tintern"
`
    readonly property list<string> opening: [
        "move a1 a3", "layon", "round attacker", "resume",
        "move d8 d4", "layon", "round defender", "resume",
        "move g4 h5", "layon", "round defender", "resume",
        "move g7 g6"
    ]

    function beginMidMatch() {
        root.begin(root.position + root.fighters, Array.from(root.opening));
    }

    // A square's name taps that square, and anything else the menu's tile of that name, scrolling to it if need be.
    function choose(steps: var) {
        for (const step of steps) {
            const name = /^[a-h][1-8]$/.test(step) ? `square-${step}` : `marshal-${step}`;
            if (!root.isInSight(root.find(name)))
                root.scrollTo("marshal-tiles", name);
            root.tap(name);
        }
    }

    function fromMenu(steps: var) {
        root.tap("marshal");
        root.choose(steps);
    }

    function verifyAsks(title: string) {
        root.compare(root.find("marshalMenu").title, title);
    }

    function verifyClosed(tile: string, why: string) {
        const face = root.find(`marshal-${tile}`).face;
        root.verify(face.refusal.includes(why), `${tile}: "${face.refusal}"`);
        root.verifyText(`marshal-${tile}`, why);
    }

    // The menu has closed, having saved this.
    function verifyRecorded(line: string) {
        root.verifyLatest([line]);
        root.verify(!root.isShown("marshalMenu"));
    }
}
