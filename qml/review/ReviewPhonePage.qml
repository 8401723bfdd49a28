pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A review in three pages, under the screen's top bar. On a phone's side the board stays beside all three.
Item {
    id: root

    enum Page { Moment, Timeline, Figures }

    required property ReviewPlayback playback
    required property ReviewWays ways

    readonly property ReviewController review: playback.review
    property int page: ReviewPhonePage.Moment

    BoardView {
        id: board
        objectName: "board"
        x: Viewport.narrow ? Math.round((root.width - width) / 2) : Theme.margin
        y: Viewport.narrow ? pages.y : tabs.y
        width: Viewport.narrow ? Math.min(pages.width, pages.height - 216) : Math.min(root.height - y - Theme.margin, root.width - 460)
        height: width
        visible: !Viewport.narrow || root.page === ReviewPhonePage.Moment
        board: root.review.board
        held: root.review.isHeld
    }

    SegmentedSwitch {
        id: tabs
        objectName: "page"
        x: Viewport.narrow ? Theme.margin : Math.min(root.height - y - Theme.margin, root.width - 460) + 2 * Theme.margin
        y: 72
        width: root.width - x - Theme.margin
        keys: ["moment", "timeline", "figures"]
        labels: [qsTr("Moment"), qsTr("Timeline"), qsTr("Figures")]
        current: root.page
        onChosen: index => root.page = index
    }

    Item {
        id: pages
        x: tabs.x
        y: tabs.y + Theme.target + Theme.gap
        width: tabs.width
        height: root.height - y - Theme.margin

        Item {
            anchors.fill: parent
            visible: root.page === ReviewPhonePage.Moment

            HeraldLine {
                objectName: "call"
                y: Viewport.narrow ? board.height + Theme.gap : 0
                width: parent.width
                height: scrubber.y - y - Theme.gap
                markup: root.review.heraldMarkup
            }

            ReviewScrubber {
                id: scrubber
                y: transport.y - height - Theme.gap
                width: parent.width
                review: root.review
                onScrubbed: stop => root.playback.stepTo(stop)
            }

            ReviewTransport {
                id: transport
                y: parent.height - Theme.target
                width: parent.width
                playback: root.playback
            }
        }

        ReviewTimeline {
            anchors.fill: parent
            visible: root.page === ReviewPhonePage.Timeline
            review: root.review
            ways: root.ways
            onChosen: root.playback.pause()
        }

        ScrollColumn {
            id: figures
            objectName: "reviewFigures"
            anchors.fill: parent
            visible: root.page === ReviewPhonePage.Figures

            ReviewResult {
                width: parent.width
                digest: root.review.digest
            }

            ReviewChart {
                width: parent.width
                height: 280
                digest: root.review.digest
                turn: root.review.turn
                onTurnChosen: turn => {
                    root.playback.pause();
                    root.review.goToTurn(turn);
                }
            }

            ReviewComparisons {
                width: parent.width
                height: 228
                digest: root.review.digest
            }

            ReviewChampions {
                width: parent.width
                visible: implicitHeight > 0
                enabled: !root.review.fromLink
                digest: root.review.digest
            }

            BigButton {
                objectName: "allFigures"
                width: parent.width
                visible: !root.review.fromLink
                text: qsTr("The figures in full")
                iconName: "next"
                iconAfter: true
                onClicked: Screens.open(Screens.Figures, {matchId: root.review.matchId})
            }

            Grid {
                id: trays
                columns: figures.innerWidth < 410 ? 1 : 2
                spacing: Theme.gap

                Repeater {
                    model: [root.review.whiteTray, root.review.blackTray]

                    TeamTray {
                        required property TrayFace modelData

                        width: (figures.innerWidth + Theme.gap) / trays.columns - Theme.gap
                        tray: modelData
                    }
                }
            }
        }
    }
}
