import QtQuick
import LayOn

// A game: a picture of its array, its title and two lines about it.
RaisedButton {
    id: root

    required property gameCard game
    property alias spots: picture.spots
    property string hint

    height: Math.max(picture.height, words.height) + 2 * Theme.gap + 6
    text: game.title
    Accessible.description: game.summary

    MiniBoard {
        id: picture
        x: Theme.gap
        y: Theme.gap
        spots: GameCatalog.arrayOf(root.game.name)
        square: Viewport.compact ? 13 : 19
    }

    Column {
        id: words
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
