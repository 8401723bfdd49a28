pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Whichever of set-up's sheets is open.
Lazy {
    id: root

    required property SetupController setup
    required property string name

    signal dismissed
    signal rosterWanted

    component: ({game: game, occasion: occasion, position: position, earlier: earlier, shortHanded: shortHanded, place: place,
                 clash: clash, unready: unready})[name] ?? null
    onLoaded: (item as Sheet).open()

    Connections {
        target: root.item

        function onDismissed() {
            root.dismissed();
        }
    }

    Component {
        id: game

        GameSheet {
            game: root.setup.match.game
            onChosen: name => root.setup.match.chooseGame(name)
        }
    }

    Component {
        id: occasion

        OccasionChoiceSheet {
            subtitle: qsTr("Its roster and teams are offered for the line-up.")
            occasionId: root.setup.match.occasionId
            onChosen: chosenId => root.setup.match.chooseOccasion(chosenId)
            onRosterWanted: root.rosterWanted()
        }
    }

    Component {
        id: position

        PositionSheet {
            setup: root.setup
        }
    }

    Component {
        id: place

        PlaceSheet {
            setup: root.setup
        }
    }

    Component {
        id: clash

        ClashSheet {
            form: root.setup.lineup
        }
    }

    Component {
        id: unready

        UnreadySheet {
            setup: root.setup
        }
    }

    Component {
        id: earlier

        EarlierLineupSheet {
            form: root.setup.lineup
        }
    }

    Component {
        id: shortHanded

        ShortHandedSheet {
            setup: root.setup
        }
    }
}
