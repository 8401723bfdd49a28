import QtQuick
import LayOn

Sheet {
    id: root

    required property string game

    signal chosen(name: string)

    objectName: "games"
    title: qsTr("Which game?")

    GameGrid {
        anchors.fill: parent
        names: Array.from(GameCatalog.names)
        game: root.game
        onChosen: name => {
            root.chosen(name);
            root.dismiss();
        }
    }
}
