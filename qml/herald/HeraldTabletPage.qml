pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's display with everything in sight. It leaves its bottom right corner for the view's buttons.
Item {
    id: root

    required property HeraldController display
    required property int crySize

    readonly property bool portrait: height > width
    readonly property bool proclaiming: display.candidates.count > 0 && display.verse === 0
    readonly property int gap: Theme.gap
    readonly property int clockHeight: 104
    readonly property int boardSide: portrait ? 372 : Math.min(440, height - clockHeight - 3 * (Theme.target + gap) - gap)
    // The words take the left of a wide view, and the top of a tall one.
    readonly property real wordsWidth: portrait ? width : width - 420 - Theme.margin
    readonly property real wordsHeight: portrait ? height - boardSide - Theme.target - 2 * gap : height

    HeraldCallCard {
        width: root.wordsWidth
        height: (root.proclaiming ? candidates.y : people.visible ? people.y : earlier.y) - root.gap
        display: root.display
        crySize: root.crySize
    }

    Row {
        id: people
        y: earlier.y - height - root.gap
        height: 108
        visible: root.display.people.count > 0 && !root.proclaiming
        spacing: root.gap

        Repeater {
            model: root.display.people

            HeraldPersonCard {
                objectName: "heraldPerson"
                width: (root.wordsWidth + root.gap) / Math.max(1, root.display.people.count) - root.gap
                height: people.height
            }
        }
    }

    HeraldEarlier {
        id: earlier
        objectName: "heraldEarlier"
        y: root.wordsHeight - height
        width: root.wordsWidth
        height: 120
        visible: root.display.verse === 0 && !root.proclaiming
        calls: root.display.earlier
    }

    HeraldVerseKeys {
        y: earlier.y
        width: root.wordsWidth
        height: earlier.height
        display: root.display
    }

    HeraldCandidates {
        id: candidates
        objectName: "heraldCandidates"
        y: root.wordsHeight - height
        width: root.wordsWidth
        height: 270
        visible: root.proclaiming
        candidates: root.display.candidates
    }

    PromptHead {
        id: head
        objectName: "heraldClock"
        x: root.width - width
        y: root.portrait ? board.y : 0
        width: root.portrait ? root.width - root.boardSide - root.gap : 420
        height: root.clockHeight
        clock: root.display.clock
        kicker: root.display.clockOwner
        title: root.display.clockPurpose
    }

    BoardView {
        id: board
        x: root.portrait ? 0 : head.x + (head.width - width) / 2
        y: (root.portrait ? root.wordsHeight : root.clockHeight) + root.gap
        width: Math.min(420, root.boardSide)
        height: width
        board: root.display.board
        held: root.display.held
    }

    Column {
        id: teams
        x: head.x
        y: (root.portrait ? head.y + head.height : board.y + board.height) + root.gap
        height: root.height - Theme.target - y
        spacing: root.gap

        Repeater {
            model: root.display.teams

            HeraldTeamBar {
                width: head.width
                height: teams.height / 2 - root.gap
            }
        }
    }
}
