import QtQuick
import LayOnTest

// The root of a touch test of the field screen. All its names are invented.
AppTest {
    id: root

    readonly property string names: `
title "Harvest Tourney, first match"
team white "Heronmere"
team black "Ravensgard"
leader white "Ysolde the Patient"
leader black "Hrafn Ketilsson"
`

    // Opens a match on the field. `setup` is a record's set-up lines.
    function begin(setup: string, actions: var) {
        root.openRecord(`layon 1${root.names}${setup}\n${actions.join("\n")}\n`);
        root.find("board");
    }

    // A square's name taps that square, and anything else the answer of that name.
    function touch(steps: var) {
        for (const step of steps)
            root.tap(/^[a-h][1-8]$/.test(step) ? `square-${step}` : step);
    }

    // The saved actions, with neither their times nor the mark that joins them into one tap.
    function recorded(): var {
        return root.savedActions().map(line => line.replace(/^\+ /, ""));
    }

    function verifyLatest(actions: var) {
        root.compare(root.recorded().slice(-actions.length), actions);
    }

    // The drawings of the badges on the piece whose home this is.
    function badgesOf(home: string): var {
        return Array.from(ItemTree.ofTypes(root.find("board"), ["PieceBadge"]))
                    .filter(badge => badge.face.piece.home === home).map(badge => badge.face.drawing);
    }

    function markOn(square: string): string {
        return root.scene.markOn(root.find(`square-${square}`));
    }

    function boundsOf(name: string): rect {
        return root.scene.boundsOf(root.find(name));
    }
}
