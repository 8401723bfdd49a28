import QtQuick
import LayOn
import LayOnTest

RosterTest {
    id: root

    // A sheet with so many fighters for each team; "" is no team. They are called "Heron 1", "Heron 2" and so on.
    function sheetOf(counts: var): string {
        const rows = ["Name,Team,Role"];
        for (const team of Object.keys(counts)) {
            for (let number = 1; number <= counts[team]; ++number)
                rows.push(`${team || "Stray"} ${number},${team},fighter`);
        }
        return rows.join("\n");
    }

    // Ends at the home screen.
    function holdEvent(sheet: string) {
        root.makeEvent("Apple Fair");
        root.importText(sheet);
        root.restart();
        root.taps = 0;
    }

    function openLineup() {
        root.tapAll(["newMatch", "chooseEvent", "event-Apple Fair", "step-lineup"]);
    }

    // Taps Start, and gives the lines that were saved.
    function started(): var {
        root.tap("start");
        root.compare(Screens.name, "field");
        return Harness.savedRecord().split("\n");
    }

    function verifyLines(lines: var, wanted: var) {
        for (const line of wanted)
            root.verify(lines.includes(line), `No line '${line}' in:\n${lines.join("\n")}`);
    }

    // The names on these ranks, such as "12".
    function fightersOn(lines: var, ranks: string): var {
        return lines.map(line => line.match(`^fighter .[${ranks}] "(.*)"`)).filter(found => found).map(found => found[1]);
    }

    function goHome() {
        Screens.reset(Screens.Home, {});
    }
}
