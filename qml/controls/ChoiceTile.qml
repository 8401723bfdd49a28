import QtQuick
import LayOn

// A choice with a few lines about it, ticked when it is selected.
RaisedButton {
    id: root

    property string detail
    property int leastHeight: Theme.target

    implicitHeight: Math.max(leastHeight, words.height + 2 * Theme.margin + 6)
    Accessible.description: detail

    Column {
        id: words
        x: Theme.margin
        y: Theme.margin
        width: parent.width - 2 * Theme.margin
        spacing: 4

        Row {
            spacing: 10

            Tick {
                id: tick
                ticked: root.selected
                ink: root.ink
            }

            PlainLabel {
                width: words.width - tick.width - 10
                text: root.text
                size: Viewport.compact ? 20 : 22
                bold: true
                color: root.ink
            }
        }

        PlainLabel {
            width: words.width
            visible: text !== ""
            text: root.detail
            size: 15
            color: root.ink
        }
    }
}
