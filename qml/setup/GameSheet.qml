pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Sheet {
    id: root

    required property string game

    signal chosen(name: string)

    objectName: "games"
    title: qsTr("Which game?")

    ScrollColumn {
        objectName: "gameList"
        anchors.fill: parent

        Grid {
            id: grid
            width: parent.width
            columns: Math.max(1, Math.min(3, Math.floor(width / 340)))
            spacing: Theme.gap

            Repeater {
                model: GameCatalog.names

                GameTile {
                    required property string modelData

                    objectName: `game-${modelData}`
                    width: (grid.width + Theme.gap) / grid.columns - Theme.gap
                    game: GameCatalog.game(modelData)
                    selected: modelData === root.game
                    Accessible.checkable: true
                    onClicked: {
                        root.chosen(modelData);
                        root.dismiss();
                    }
                }
            }
        }
    }
}
