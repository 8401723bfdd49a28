import QtQuick
import LayOn
import LayOnTest
import "support"

// A whole match by touch, from the Gambit to the final combat of the Kings.
FieldTest {
    id: root
    name: "FieldMatch"

    readonly property var match: JSON.parse(Harness.readFile("every-prompt.json"))
    readonly property string lineUp: match.lineUp.join("\n")
    readonly property var script: match.script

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

    function test_everyPromptFitsEveryScreen() {
        root.begin(root.lineUp, []);
        root.playThrough(() => root.checkLayout());
    }
}
