pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The two teams' figures, each with a bar that they share.
Card {
    id: root

    required property MatchDigest digest

    readonly property real innerWidth: width - 2 * Theme.padding

    objectName: "comparisons"

    Repeater {
        model: 2

        NameLabel {
            required property int index
            readonly property teamDigest team: index === 0 ? root.digest.white : root.digest.black

            x: Theme.padding + index * root.innerWidth / 2
            y: 6
            width: root.innerWidth / 2
            height: 30
            name: team.name
            size: 20
            maximumLineCount: 1
            color: Theme.asText(team.livery)
            horizontalAlignment: index === 0 ? Text.AlignLeft : Text.AlignRight
        }
    }

    Repeater {
        model: root.digest.comparisons

        Item {
            id: line

            required property int index
            required property teamComparison row

            x: Theme.padding
            y: 37 + 37 * index
            width: root.innerWidth
            height: 31

            PlainLabel {
                text: line.row.whiteText
                bold: true
            }

            PlainLabel {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 2
                text: line.row.title
                size: 15
                quiet: true
            }

            PlainLabel {
                anchors.right: parent.right
                text: line.row.blackText
                bold: true
            }

            Rectangle {
                id: whiteBar
                y: 25
                width: line.row.whiteShare < 0 ? line.width : line.row.whiteShare * line.width
                height: 6
                radius: 3
                color: line.row.whiteShare < 0 ? Theme.hairline : root.digest.white.livery.trim
            }

            Rectangle {
                x: whiteBar.width > 0 ? whiteBar.width + 3 : 0
                y: whiteBar.y
                width: Math.max(0, line.width - x)
                height: whiteBar.height
                radius: whiteBar.radius
                color: root.digest.black.livery.trim
            }
        }
    }
}
