pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's display on a phone: the call first, and the rest below it. It leaves its foot for the view's buttons.
Item {
    id: root

    required property HeraldController display
    required property int crySize

    readonly property bool portrait: height > width

    Connections {
        target: root.display

        function onChanged() {
            parts.scrollTo(0);
        }
    }

    ScrollColumn {
        id: parts
        objectName: "heraldParts"
        width: root.width
        height: (verseKeys.visible && root.portrait ? verseKeys.y : root.height - Theme.target) - Theme.gap

        HeraldCallCard {
            width: parent.width
            display: root.display
            crySize: Math.round(root.crySize * 0.57)
            grows: true
        }

        HeraldCandidates {
            objectName: "heraldCandidates"
            width: parent.width
            visible: candidates.count > 0 && root.display.verse === 0
            candidates: root.display.candidates
        }

        Repeater {
            model: root.display.people

            HeraldPersonCard {
                objectName: "heraldPerson"
                width: parts.innerWidth
                height: 108
            }
        }

        PromptHead {
            objectName: "heraldClock"
            width: parent.width
            height: 72
            clock: root.display.clock
            kicker: root.display.clockOwner
            title: root.display.clockPurpose
        }

        HeraldEarlier {
            objectName: "heraldEarlier"
            width: parent.width
            height: 120
            calls: root.display.earlier
        }

        BoardView {
            x: Math.round((parent.width - width) / 2)
            width: Math.min(root.width, 420, root.height - 2 * Theme.target)
            height: width
            board: root.display.board
            held: root.display.held
        }

        Repeater {
            model: root.display.teams

            HeraldTeamBar {
                width: parts.innerWidth
                height: 64
            }
        }
    }

    HeraldVerseKeys {
        id: verseKeys
        y: root.height - height - (root.portrait ? Theme.target + Theme.gap : 0)
        width: root.portrait ? root.width : root.width - 428
        height: Theme.target
        display: root.display
    }
}
