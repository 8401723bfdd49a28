import QtQuick
import LayOn

// An occasion's standings, honours, ransoms and fighters.
ScreenPage {
    id: root

    required property string occasionId

    Component.onCompleted: figures.countOccasion(occasionId)

    FiguresController {
        id: figures
    }

    TopBar {
        title: figures.title
        subtitle: qsTr("Practice matches do not count.")

        BigButton {
            objectName: "export"
            text: qsTr("Export")
            iconName: "export"
            iconOnly: Viewport.narrow
            onClicked: exportSheet.open()
        }
    }

    FigureList {
        tables: figures
        noneText: qsTr("No match has been played yet. Export has the sheets to print before the day.")
    }

    ExportSheet {
        id: exportSheet
        anchors.fill: parent
        subtitle: figures.title
        occasionId: root.occasionId
    }
}
