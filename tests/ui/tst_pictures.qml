import QtQuick
import LayOnTest
import "support"

// The manual's pictures of a combat, for `./run screenshots`.
FieldTest {
    name: "Pictures"

    function test_a_combat_of_the_sample_match() {
        const lines = Harness.readFile("../qml/assets/sample.layon").split("\n");
        const attack = lines.findIndex(line => line.endsWith("move d1 c2"));
        openRecord(lines.slice(0, attack + 1).join("\n"));
        compare(app.shows, "field clear");
        touch(["turnBoard", "turnBoard"]);
        screenshot("clear");
        touch(["layon", "round defender"]);
        compare(app.shows, "field fight");
        skipInertTime();
        screenshot("fight");
        resize(390, 844);
        screenshot("phone");
    }
}
