pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The public story of the match, or every line of it. A tap on a line shows that moment.
Sheet {
    id: root

    required property ReviewController review
    property bool showsLines: false

    function read() {
        root.review.writeChronicle();
        root.open();
    }

    objectName: "chronicleSheet"
    title: showsLines ? qsTr("Chronicle") : qsTr("The story")
    subtitle: showsLines ? qsTr("Tap a line to see that moment.") : review.fromLink ? "" : qsTr("Tap the text to edit it.")
    // Closing it loses nothing.
    onVisibleChanged: if (!visible) story.save()

    Connections {
        target: root.review

        function onProblemChanged() {
            if (root.review.problem !== "" && story.isChanged)
                Qt.callLater(root.open); // qmllint disable type
        }
    }
    SegmentedSwitch {
        id: tabs

        objectName: "telling"
        x: Viewport.low ? parent.width - width : list.x
        width: Viewport.low ? 220 : list.width
        keys: ["story", "lines"]
        labels: [qsTr("Story"), qsTr("Every line")]
        current: root.showsLines ? 1 : 0
        onChosen: index => root.showsLines = index === 1
    }
    ReviewStory {
        id: story

        anchors.fill: list
        visible: !root.showsLines
        review: root.review
        onRevertWanted: revert.ask()
    }
    Confirmation {
        id: revert

        objectName: "revertStoryQuestion"
        question: qsTr("The app will write the story afresh, in place of the edited one.")
        answer: qsTr("Start again")
        onConfirmed: root.review.saveStory("")
    }

    ScrollList {
        id: list
        objectName: "chronicleLines"
        x: Viewport.low ? 0 : Math.round((parent.width - width) / 2)
        y: Viewport.low ? 0 : Theme.target + Theme.gap
        width: Viewport.low ? parent.width - 220 - Theme.gap : Math.min(parent.width, 960)
        height: parent.height - y
        visible: root.showsLines
        model: root.review.chronicle
        emptyText: qsTr("Nothing has happened yet.")
        delegate: Tappable {
            id: line

            required property chronicleLine row

            objectName: `line-${row.step}`
            width: ListView.view.width
            height: Math.max(Theme.target, words.height + 2 * Theme.gap)
            text: words.Accessible.name
            onClicked: {
                root.review.goToStep(row.step);
                root.close();
            }

            Rectangle {
                width: parent.width
                height: 1
                visible: line.row.heading !== ""
                color: Theme.hairline
            }

            Column {
                y: Theme.gap

                PlainLabel {
                    visible: text !== ""
                    text: line.row.heading
                    size: 16
                    bold: true
                }

                PlainLabel {
                    text: line.row.time
                    size: 14
                    quiet: true
                }
            }

            MarkupLabel {
                id: words
                x: Viewport.compact ? 96 : 110
                y: Theme.gap
                width: parent.width - x
                text: line.row.markup
                serif: true
                size: Viewport.compact ? 19 : 22
                leastSize: size
            }
        }
    }
}
