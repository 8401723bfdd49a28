import QtQuick
import LayOn
import "support"

// A whole match by touch, from the Gambit to the final combat of the Kings.
FieldTest {
    id: root
    name: "FieldMatch"

    readonly property string lineUp: `
position 3rk3/6P1/8/8/8/p7/1PP5/1N2K3 w
fighter e1 "Leofric the Unready"
fighter b1 "Gwenllian ferch Maredudd"
fighter b2 "Wat Tanner"
fighter c2 "Osric the Younger"
fighter g7 "Maud of Elmet"
fighter d8 "Þorgeirr Bjarnarson"
fighter a3 "Dagný Eiríksdóttir"
`
    // Each row is the taps, then the prompt that they leave showing.
    readonly property var script: [
        [[], "gambit"],
        [["g7", "a3"], "fight"],
        [["round attacker"], "opening"],
        [["first black", "end far", "first white", "end near", "begin"], "move"],
        [["b1"], "move"],
        [["c3"], "move"],
        [["move b1 c3 via b2"], "passage"],
        [["grant all", "d8", "d3", "c2", "d3"], "clear"],
        [["b2", "cleared all", "b2", "layon"], "fight"],
        [["round double", "round defender"], "return"],
        [["resume", "d3", "c3", "layon", "round attacker", "resume"], "move"],
        [["e1", "d1", "c3", "c4", "d1", "c2", "c4", "c2"], "clear"],
        [["name white"], "clear"],
        [["cancel", "layon", "round defender"], "fight"],
        [["round defender"], "release"],
        [["release @c2", "resume"], "square"],
        [["e1", "b2", "b3", "e8", "d8", "b3", "c4", "layon", "a3"], "fight"],
        [["interfere a3"], "fight"],
        [["strike attacker a3 survived", "rogue a3", "round attacker"], "mercy"],
        [["kill"], "rogue"],
        [["e1"], "rogue"],
        [["hunt e1", "round attacker"], "promote"],
        [["promote bishop", "resume", "e1", "d2", "c2", "d2", "layon", "ask forfeit"], "fight"],
        [["forfeit defender", "resume", "d8", "d2"], "clear"],
        [["layon", "round defender", "round attacker"], "fight"],
        [["round defender"], "return"],
        [["resume"], "proclaim"],
        [["c4"], "proclaim"],
        [["proclaim c4"], "throne"],
        [["throne", "g7", "g8", "promote rook", "e8", "g8", "layon", "round attacker", "round attacker", "resume"], "fight"],
        [["round attacker", "round attacker"], "over"]
    ]

    function playThrough(atEachRow: var) {
        root.script.forEach(([taps, prompt], row) => {
            root.touch(taps);
            root.compare(root.app.shows, `field ${prompt}`, `after ${taps}`);
            atEachRow(row);
        });
        root.verifyText("result", "Heronmere wins");
    }

    function test_everyPromptByTouch_data(): var {
        return [{tag: "landscape", width: 1280, height: 800, leftHand: false},
                {tag: "portrait, left hand", width: 800, height: 1280, leftHand: true}];
    }

    function test_everyPromptByTouch(data: var) {
        root.begin(root.lineUp, []);
        Preferences.leftHand = data.leftHand;
        root.resize(data.width, data.height);
        root.playThrough(() => {});
        root.compare(new Set(root.script.map(row => row[1])).size, 15);
        root.verifyLatest(["resume", "round attacker", "round attacker"]);
    }

    function test_everyPromptFitsEveryTablet() {
        root.begin(root.lineUp, []);
        root.playThrough(() => root.checkLayout());
    }
}
