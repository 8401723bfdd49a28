import QtQuick
import LayOn

// All the figures of one match.
ScreenPage {
    id: root

    required property string matchId

    Component.onCompleted: figures.countMatch(matchId)

    FiguresController {
        id: figures
    }

    TopBar {
        title: figures.title
        subtitle: qsTr("The figures of the match")
    }

    FigureList {
        tables: figures
    }
}
