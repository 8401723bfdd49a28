import QtQuick
import LayOn

// An event's standings, honours, ransoms and fighters.
ScreenPage {
    id: root

    required property string eventId

    Component.onCompleted: figures.countEvent(eventId)

    FigureTables {
        id: figures
    }

    TopBar {
        title: figures.title
        subtitle: qsTr("Practice matches do not count.")

        BigButton {
            objectName: "export"
            text: qsTr("Export")
            iconName: "export"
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
        eventId: root.eventId
    }
}
