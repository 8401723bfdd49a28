pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The public story of the match. A tap on a line shows that moment.
Sheet {
    id: root

    required property ReviewController review

    function read() {
        root.review.writeChronicle();
        root.open();
    }

    objectName: "chronicleSheet"
    title: qsTr("Chronicle")
    subtitle: qsTr("Tap a line to see that moment.")

    ScrollList {
        id: list
        objectName: "chronicleLines"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 960)
        height: parent.height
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
