import QtQuick
import LayOn
import "support"

// The field as a tablet draws it. Every other test draws in software.
FieldTest {
    id: root
    name: "OpenGl"

    // How many of the window's pixels within that item have the colour.
    function pixelsOf(name: string, colour: color): int {
        root.skipInertTime();
        const item = root.find(name);
        const area = item.mapToItem(null, 0, 0, item.width, item.height);
        const image = root.grabImage(root.app.contentItem);
        let count = 0;
        for (let x = Math.ceil(area.left); x < Math.floor(area.right); ++x) {
            for (let y = Math.ceil(area.top); y < Math.floor(area.bottom); ++y)
                count += Qt.colorEqual(image.pixel(x, y), colour) ? 1 : 0;
        }
        return count;
    }

    function test_a_capture_is_played_and_drawn_data(): var {
        return [{tag: "1280", width: 1280, height: 800}, {tag: "800", width: 800, height: 1280},
                {tag: "1024", width: 1024, height: 600}];
    }

    function test_a_capture_is_played_and_drawn(data: var) {
        root.begin(`option gambit off\nposition 4k3/p7/8/3p4/4P3/8/P7/4K3 w\nfighter e4 "Maud of Elmet"`, []);
        root.resize(data.width, data.height);
        root.compare(root.app.stage.GraphicsInfo.api, GraphicsInfo.OpenGL);

        const unmarked = root.pixelsOf("square-e4", Theme.gold);
        root.touch(["e4"]);
        root.verify(root.pixelsOf("square-e4", Theme.gold) > unmarked + 100, "the chosen square is marked");
        root.touch(["d5"]);
        root.verify(root.pixelsOf("layon", Theme.white) > 500, "the button has its words");
        root.verify(root.pixelsOf("heraldLine", Theme.text) > 500, "the herald has a line");
        root.screenshot(`opengl-${data.tag}`);

        root.touch(["layon", "round attacker", "resume"]);
        root.verifyLatest(["move e4 d5", "layon", "round attacker", "resume"]);
        root.verifyText("tray-black-fallen", "1 killed");
    }
}
