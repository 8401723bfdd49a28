pragma ComponentBehavior: Bound
import QtQuick
import LayOn

ScrollColumn {
    id: root

    required property list<string> names
    property string game

    signal chosen(name: string)

    objectName: "gameList"

    Grid {
        id: grid

        width: parent.width
        columns: Math.max(1, Math.min(3, Math.floor(width / 340)))
        spacing: Theme.gap

        Repeater {
            model: Array.from(root.names)

            GameTile {
                required property string modelData

                objectName: `game-${modelData}`
                width: (grid.width + Theme.gap) / grid.columns - Theme.gap
                game: GameCatalog.game(modelData)
                selected: modelData === root.game
                Accessible.checkable: root.game !== ""
                onClicked: root.chosen(modelData)
            }
        }
    }
}
