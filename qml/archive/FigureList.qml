pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Tables of figures, one under another. A line about a person leads to their career, one about a match to its review.
ScrollList {
    id: root

    required property FiguresController tables
    // Said when there is nothing to count.
    property string noneText

    objectName: "figureList"
    anchors.fill: parent
    anchors.margins: Theme.margin
    anchors.topMargin: 72
    model: tables.lines
    emptyText: tables.problem || (tables.isCounted ? noneText : qsTr("Counting…"))
    delegate: Item {
        id: line

        required property figureLine row
        readonly property list<string> cells: Array.from(row.cells)
        readonly property list<int> shares: row.shares
        readonly property bool isHead: row.heading !== ""
        readonly property bool leadsOn: row.personId !== "" || row.matchId !== ""
        readonly property real share: (width - 2 * Theme.margin) / Array.from(shares).reduce((sum, each) => sum + each, 0)

        width: ListView.view.width
        height: band.y + band.height

        PlainLabel {
            id: heading
            y: 14
            width: line.width
            visible: line.isHead
            text: line.row.heading
            size: 22
            bold: true
        }

        Rectangle {
            id: band
            y: line.isHead ? heading.y + heading.height + 6 : 0
            width: line.width
            height: !visible ? 0 : Math.max(line.isHead ? 0 : Theme.target, (Viewport.compact ? stack : cells).height + Theme.padding)
            visible: !line.isHead || line.cells.length > 1 && !Viewport.compact
            color: line.isHead ? Theme.head : Theme.card

            Rectangle {
                y: band.height - 1
                width: band.width
                height: 1
                color: Theme.hairline
            }

            Row {
                id: cells
                x: Theme.margin
                anchors.verticalCenter: parent.verticalCenter

                Repeater {
                    model: Viewport.compact ? 0 : line.cells.length

                    PlainLabel {
                        required property int index
                        readonly property bool isNumber: index >= line.row.firstNumber

                        width: line.share * (line.shares[index] ?? 0)
                        leftPadding: isNumber && line.isHead && !Viewport.portrait ? 12 : 0
                        rightPadding: isNumber ? 0 : 4
                        text: line.cells[index] ?? ""
                        size: line.isHead ? 14 : Viewport.portrait ? 15 : 18
                        bold: index === 0 && line.leadsOn
                        color: line.isHead ? Theme.ivory : Theme.text
                        horizontalAlignment: isNumber ? Text.AlignRight : Text.AlignLeft
                    }
                }
            }

            // A phone has no room for columns.
            Column {
                id: stack
                x: Theme.margin
                anchors.verticalCenter: parent.verticalCenter
                width: band.width - 2 * x
                visible: Viewport.compact

                PlainLabel {
                    width: parent.width
                    text: line.row.subject
                    bold: true
                }

                PlainLabel {
                    width: parent.width
                    visible: text !== ""
                    text: line.row.numbers
                    size: 15
                }
            }

            Tappable {
                objectName: `figures-${text}`
                anchors.fill: parent
                visible: line.leadsOn
                text: line.cells[0] ?? ""
                onClicked: line.row.personId ? Screens.open(Screens.Career, {personId: line.row.personId})
                                         : Screens.open(Screens.Review, {matchId: line.row.matchId})
            }
        }
    }
}
