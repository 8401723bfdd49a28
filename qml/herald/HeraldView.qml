pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's display, for the marshal's tablet or a window of its own. Nothing in the match can be changed from it.
Rectangle {
    id: root

    property int crySize: 56
    property int margin: Theme.margin
    readonly property HeraldDisplay display: HeraldDisplay {
        whiteInk: Theme.tinctureAsText(whiteTincture)
        blackInk: Theme.tinctureAsText(blackTincture)
    }

    readonly property bool portrait: height > width
    readonly property bool proclaiming: display.candidates.count > 0 && display.verse === 0
    readonly property int gap: Theme.gap
    readonly property int clockHeight: 104
    readonly property int boardSide: portrait ? 372 : Math.min(440, page.height - clockHeight - 3 * (Theme.target + gap) - gap)
    // The words take the left of a wide view, and the top of a tall one.
    readonly property real wordsWidth: portrait ? page.width : page.width - 420 - Theme.margin
    readonly property real wordsHeight: portrait ? page.height - boardSide - Theme.target - 2 * gap : page.height

    signal dismissed

    color: Theme.ground

    Blocker {
        anchors.fill: parent
    }

    PlainLabel {
        anchors.centerIn: parent
        visible: !root.display.hasMatch
        text: qsTr("No match is on the field.")
        size: 40
        serif: true
    }

    Item {
        id: page
        anchors.fill: parent
        anchors.margins: root.margin
        visible: root.display.hasMatch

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

        Row {
            y: earlier.y
            visible: root.display.verse > 0
            spacing: root.gap

            BigButton {
                objectName: "versePrevious"
                width: 220
                height: earlier.height
                text: qsTr("Previous")
                iconName: "previous"
                onClicked: root.display.showVerse(root.display.verse - 1)
            }

            BigButton {
                objectName: "verseNext"
                width: root.wordsWidth - x
                height: earlier.height
                text: root.display.verse < root.display.verseCount ? qsTr("Next") : qsTr("Done")
                size: 28
                iconName: "next"
                iconAfter: true
                onClicked: root.display.showVerse(root.display.verse + 1)
            }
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
            x: page.width - width
            y: root.portrait ? board.y : 0
            width: root.portrait ? page.width - root.boardSide - root.gap : 420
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
            height: tools.y - y
            spacing: root.gap

            Repeater {
                model: root.display.teams

                HeraldTeamBar {
                    objectName: `heraldTeam-${face.team}`
                    width: head.width
                    height: teams.height / 2 - root.gap
                }
            }
        }

        Row {
            id: tools
            x: page.width - width
            y: page.height - height
            spacing: root.gap

            BigButton {
                objectName: "heraldCeremony"
                width: 228
                text: root.display.verse > 0 ? qsTr("Back to the call") : root.display.over ? qsTr("Closing") : qsTr("Introductions")
                onClicked: root.display.showVerse(root.display.verse > 0 ? 0 : 1)
            }

            BigButton {
                objectName: "heraldSmaller"
                text: qsTr("Smaller text")
                iconName: "minus"
                iconOnly: true
                onClicked: root.crySize = Math.max(32, root.crySize - 12)
            }

            BigButton {
                objectName: "heraldLarger"
                text: qsTr("Larger text")
                iconName: "plus"
                iconOnly: true
                onClicked: root.crySize = Math.min(104, root.crySize + 12)
            }

            BigButton {
                objectName: "heraldView-close"
                text: qsTr("Close")
                iconName: "close"
                iconOnly: true
                onClicked: root.dismissed()
            }
        }
    }
}
