pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One passage of the rulebook, under its chapter's heading if it is the first.
Item {
    id: root

    required property ruleRow modelData
    readonly property string number: modelData.number
    readonly property string html: modelData.html
    property bool marked: false

    readonly property string styleSheet: `<style>
        .ruling { background-color: ${Theme.tint}; }
        p, ul { margin-top: 4px; margin-bottom: 4px; }
        table { margin-top: 6px; }
        th { background-color: ${Theme.ground}; }
    </style>`

    objectName: `rule-${number}`
    height: card.y + card.height

    PlainLabel {
        id: title
        width: root.width
        visible: text !== ""
        topPadding: Theme.gap
        bottomPadding: 4
        text: root.modelData.heading
        size: Viewport.compact ? 22 : 28
        serif: true
        bold: true
        Accessible.role: Accessible.Heading
    }

    Card {
        id: card
        y: root.modelData.heading ? title.height : 0
        width: root.width
        height: body.y + body.height + Theme.margin + (array.active ? array.height + Theme.gap : 0)
        border.color: root.marked ? Theme.edge : Theme.hairline
        border.width: root.marked ? 3 : 1

        Rectangle {
            x: Theme.margin
            y: Theme.gap
            width: 56
            height: 32
            visible: root.number !== ""
            radius: 8
            color: root.marked ? Theme.gold : Theme.head

            PlainLabel {
                anchors.centerIn: parent
                text: root.number
                bold: true
                color: root.marked ? Theme.ink : Theme.ivory
            }
        }

        Lazy {
            id: array

            x: body.x
            y: body.y + body.height + Theme.gap
            width: 248
            height: width
            active: root.modelData.game !== ""

            component: MiniBoard {
                objectName: `array-${root.modelData.game}`
                spots: GameCatalog.arrayOf(root.modelData.game)
                square: 30
            }
        }

        Text {
            id: body
            x: root.number && !Viewport.narrow ? 80 : Theme.padding
            y: root.number && Viewport.narrow ? 42 : Theme.margin
            width: parent.width - x - Theme.padding
            text: root.styleSheet + root.html
            textFormat: Text.RichText
            wrapMode: Text.Wrap
            color: Theme.text
            font.family: Theme.sans
            font.pixelSize: Math.max(Viewport.compact ? 17 : 18, Theme.leastText)
            font.weight: Font.Medium
            font.hintingPreference: Font.PreferNoHinting
            lineHeight: 1.1
            Accessible.role: Accessible.StaticText
            Accessible.name: root.modelData.plainText
        }
    }
}
