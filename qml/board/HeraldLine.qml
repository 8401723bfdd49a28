import QtQuick
import LayOn

// The herald's current sentence, as markup.
Card {
    id: root

    required property string markup

    EdgeBand {
        id: band
        width: Viewport.compact ? 46 : 76
        height: root.height
        color: Theme.head

        Icon {
            x: (band.width - width) / 2
            y: root.height / 2 - (Viewport.compact ? 15 : 28)
            name: "horn"
            size: 30
            color: Theme.gold
        }

        PlainLabel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: root.height / 2 + 8
            visible: !Viewport.compact
            text: qsTr("Herald")
            size: 14
            bold: true
            color: Theme.gold
        }
    }

    MarkupLabel {
        x: band.width + Theme.padding
        y: 4
        width: root.width - x - 12
        height: root.height - 8
        text: root.markup
        serif: true
        size: 24
        lineHeight: 0.9
    }
}
