import QtQuick
import LayOn

// The herald's current sentence, as markup.
Card {
    id: root

    required property string markup

    EdgeBand {
        width: 76
        height: root.height
        color: Theme.head

        Icon {
            x: 23
            y: root.height / 2 - 28
            name: "horn"
            size: 30
            color: Theme.gold
        }

        PlainLabel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: root.height / 2 + 8
            text: qsTr("Herald")
            size: 14
            bold: true
            color: Theme.gold
        }
    }

    MarkupLabel {
        x: 92
        y: 4
        width: root.width - x - 12
        height: root.height - 8
        text: root.markup
        serif: true
        size: 24
        lineHeight: 0.9
    }
}
