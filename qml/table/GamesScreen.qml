pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The table games, to be played on this device with no marshal.
ScreenPage {
    id: root

    TopBar {
        title: qsTr("Table games")
    }

    GameGrid {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 72
        names: Array.from(GameCatalog.names).filter(name => !GameCatalog.game(name).hasCombats)
        onChosen: name => players.ask(name)
    }

    PlayersSheet {
        id: players

        anchors.fill: parent
        onRuleWanted: number => rulebook.showRule(number)
    }

    RulebookSheet {
        id: rulebook

        anchors.fill: parent
    }
}
