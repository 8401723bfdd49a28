import QtQuick
import LayOn
import "support"

// Every page of the menu at every size, with names of 60 characters.
MarshalTest {
    name: "MarshalLayout"

    // The page after each tap is looked at.
    readonly property list<string> walks: [
        "substitute g1 asked", "ransom paid lawful", "assign g1", "place d4 a8 a7", "remove g1",
        "note phrase-1 about g1", "end white", "options", "clock", "finish", "adjourn", "final-combat", "redo", "settings",
        "play-stands g1 kind back imprisoned back g2 stands back counters successor-white back ransoms-black",
        "play-stands a3 killed"
    ]
    property var faults: []

    function longName(start: string): string {
        return `${start} inghean Mhuirchertaigh of the Western Marches and Isles`.slice(0, 60).trim();
    }

    function beginWithLongNames() {
        const renamed = fighters.replace(/"(.*)"/g, (quoted, name) => `"${longName(name)}"`);
        const teams = `team white "${longName("Heronmere")}"\nteam black "${longName("Ravensgard")}"\n`;
        begin(position + renamed + teams, Array.from(opening));
        play([`substitute e1 "${longName("Edda Crowe")}"`, 'ransom black offered "A song"']);
    }

    function look(tag: string) {
        settle();
        faults = faults.concat(layoutCheck.faults().map(fault => `${tag}: ${fault}`));
        for (const name of ["hold", "undo"])
            verify(!layoutCheck.meet(boundsOf(isShown("finishSheet") ? "finishSheet" : "marshalMenu"), boundsOf(name)));
        screenshot(`marshal-${app.width}-${tag}`);
    }

    function test_everyPage_data() {
        return [{tag: "8-inch", width: 1024, height: 600, night: false, leftHand: false},
                {tag: "upright", width: 800, height: 1280, night: true, leftHand: false},
                {tag: "13-inch", width: 1920, height: 1280, night: false, leftHand: true},
                {tag: "small phone", width: 360, height: 640, night: false, leftHand: false},
                {tag: "phone", width: 390, height: 844, night: true, leftHand: true},
                {tag: "phone on its side", width: 844, height: 390, night: true, leftHand: false},
                {tag: "small phone on its side", width: 640, height: 360, night: false, leftHand: true}];
    }

    function test_everyPage(tablet: var) {
        beginWithLongNames();
        resize(tablet.width, tablet.height);
        Preferences.night = tablet.night;
        Preferences.leftHand = tablet.leftHand;
        faults = [];

        for (const row of ["prisoners", "queen", "fallen", "substitutions"]) {
            if (Viewport.compact) {
                tap("summary");
                scrollTo("summaryParts", `tray-white-${row}`);
            }
            tap(`tray-white-${row}`);
            look(`tray-${row}`);
            tap("marshalMenu-close");
        }
        for (const walk of walks) {
            const steps = walk.split(" ");
            tap("marshal");
            for (let taken = 1; taken <= steps.length; ++taken) {
                choose([steps[taken - 1]]);
                if (steps[taken - 1] !== "back")
                    look(`${steps[0]}-${steps[taken - 1]}`);
            }
            tap(isShown("finishSheet") ? "finishSheet-close" : "marshalMenu-close");
        }

        fromMenu(["rewind"]);
        look("rewind");
        scrollTo("log", "log-10");
        tap("log-10");
        look("rewind-preview");
        choose(["back", "back"]);
        look("menu");

        play(["move a3 a6", "move e8 e7", "move a6 g6", "layon", "round attacker"]);
        look("menu-closed");
        verify(Viewport.compact || !isShown("marshal-tiles-down"), "A tablet's menu needs no scrolling");
        verify(faults.length === 0, `\n${faults.join("\n")}`);
    }
}
