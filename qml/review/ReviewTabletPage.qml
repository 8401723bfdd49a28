pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A review with everything in sight, under the screen's top bar.
Item {
    id: root

    required property ReviewPlayback playback
    required property ReviewWays ways

    readonly property ReviewController review: playback.review
    readonly property bool portrait: Viewport.portrait
    readonly property real head: 72
    readonly property real foot: height - Theme.margin
    readonly property real row: Theme.target + Theme.gap
    readonly property real innerWidth: width - 2 * Theme.margin
    readonly property real boardSize: portrait ? innerWidth - 220 : Math.min(foot - head - 92 - 2 * row, innerWidth - 764)
    readonly property real sideTop: portrait ? transport.y + row : head
    readonly property bool showsTrays: portrait || side.page === "trays"

    ReviewTimeline {
        id: timeline
        x: Theme.margin
        y: root.sideTop
        width: root.portrait ? (root.innerWidth - Theme.gap) / 2 : (root.innerWidth - root.boardSize) * 0.45
        height: root.foot - y
        review: root.review
        ways: root.ways
        onChosen: root.playback.pause()
    }

    BoardView {
        id: board
        objectName: "board"
        x: root.portrait ? root.width - Theme.margin - width : timeline.x + timeline.width + Theme.gap
        y: root.head
        width: root.boardSize
        height: width
        board: root.review.board
        held: root.review.isHeld
    }

    HeraldLine {
        id: call
        objectName: "call"
        x: root.portrait ? Theme.margin : board.x
        y: board.y + board.height + Theme.gap
        width: root.portrait ? root.innerWidth : board.width
        height: root.portrait ? 76 : root.foot - 2 * root.row - y
        markup: root.review.heraldMarkup
    }

    ReviewScrubber {
        x: root.portrait ? transport.x + transport.width + Theme.gap : call.x
        y: call.y + call.height + Theme.gap
        width: call.x + call.width - x
        review: root.review
        onScrubbed: stop => root.playback.stepTo(stop)
    }

    ReviewTransport {
        id: transport
        x: call.x
        y: call.y + call.height + Theme.gap + (root.portrait ? 0 : root.row)
        width: root.portrait ? 5 * root.row - Theme.gap : call.width
        playback: root.playback
    }

    ReviewSide {
        id: side
        x: root.portrait ? timeline.x + timeline.width + Theme.gap : board.x + board.width + Theme.gap
        y: root.sideTop
        width: root.width - Theme.margin - x
        height: root.foot - y
        review: root.review
        onChosen: root.playback.pause()
    }

    Grid {
        x: root.portrait ? Theme.margin : side.x
        y: root.portrait ? board.y : side.y + side.pageTop
        visible: root.showsTrays
        columns: root.portrait ? 1 : 2
        spacing: Theme.gap

        Repeater {
            model: 2

            TeamTray {
                required property int index

                width: root.portrait ? 212 : (side.width - Theme.gap) / 2
                height: root.portrait ? (board.height - Theme.gap) / 2 : side.pageHeight
                tray: (index === 0) === (root.portrait && !root.review.board.blackIsNear) ? root.review.blackTray : root.review.whiteTray
            }
        }
    }
}
