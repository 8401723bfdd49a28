import QtQuick
import LayOn

// One person's figures, through every match in the archive.
ScreenPage {
    id: root

    required property string personId

    Component.onCompleted: figures.countCareer(personId)

    FiguresController {
        id: figures
    }

    TopBar {
        title: figures.title
        subtitle: qsTr("A whole career. Practice matches do not count.")
    }

    FigureList {
        tables: figures
        noneText: qsTr("They have not yet fought or led in a match that counts.")
    }
}
