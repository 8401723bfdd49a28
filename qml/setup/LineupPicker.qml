import QtQuick
import LayOn

// Finds a person for the marked place.
PersonPicker {
    required property SetupController setup

    readonly property lineupPlace marked: setup.lineup.marked
    readonly property string question: (marked.piece.present ? qsTr("Who plays %1?") : qsTr("Who is the %1?")).arg(marked.label)

    occasionId: setup.match.occasionId
    team: (setup.lineup.showsWhite ? setup.white : setup.black).name
    placed: setup.lineup.placed
    toFight: marked.piece.present && GameCatalog.game(setup.match.game).hasCombats
    onPicked: name => setup.lineup.assign(name)
}
