import QtQuick
import LayOn

// An event or a match in a list to pick from.
RaisedButton {
    id: root

    property string detail

    width: ListView.view.width
    height: 72

    NameLabel {
        x: Theme.padding
        y: 6
        width: parent.width - 2 * x
        height: 32
        name: root.text
        maximumLineCount: 1
        color: root.ink
    }

    NameLabel {
        x: Theme.padding
        y: 38
        width: parent.width - 2 * x
        text: root.detail
        size: 15
        leastSize: 15
        serif: false
        bold: false
        maximumLineCount: 1
        color: root.ink
    }
}
