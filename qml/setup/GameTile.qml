import QtQuick
import LayOn

// A game: a picture of its array, its title and two lines about it.
ButtonFace {
    id: root

    required property gameCard game
    property alias spots: picture.spots
    property alias whiteTincture: picture.whiteTincture
    property alias blackTincture: picture.blackTincture
    property string hint

    height: picture.height + 2 * Theme.gap + 6
    text: game.title
    Accessible.description: game.summary

    MiniBoard {
        id: picture
        x: Theme.gap
        y: Theme.gap
        spots: GameCatalog.arrayOf(root.game.name)
        square: 19
    }

    Column {
        anchors.left: picture.right
        anchors.right: parent.right
        anchors.margins: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        PlainLabel {
            width: parent.width
            text: root.game.title
            size: 22
            serif: true
            bold: true
            lineHeight: 0.85
            color: root.ink
        }

        PlainLabel {
            width: parent.width
            text: root.game.summary
            size: 15
            color: root.ink
        }

        Caption {
            width: parent.width
            visible: text !== ""
            topPadding: 4
            text: root.hint
        }
    }
}
