import QtQuick
import LayOn

// The ways to learn the app. None of them counts in the figures.
ScreenPage {
    id: root

    StartController {
        id: starter

        onStarted: Screens.reset(Screens.Field, {})
    }

    TopBar {
        title: qsTr("Practise")
        subtitle: qsTr("With invented names. Nothing here is counted.")
    }

    ScrollColumn {
        objectName: "waysToPractise"
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 72
        widest: 720
        centred: true

        BigButton {
            objectName: "firstLesson"
            width: parent.width
            primary: true
            text: qsTr("The first lesson")
            detail: qsTr("Ten minutes. It shows you every question that a match can ask.")
            onClicked: starter.drill(0)
        }

        BigButton {
            objectName: "drill"
            width: parent.width
            leastHeight: Theme.primaryTarget
            text: qsTr("Drill %1").arg(starter.nextDrill)
            size: 24
            detail: qsTr("The app plays a new match, and you record it against the clock.")
            onClicked: starter.drill(starter.nextDrill)
        }

        BigButton {
            objectName: "freePractice"
            width: parent.width
            leastHeight: Theme.primaryTarget
            text: qsTr("Try it freely")
            size: 24
            detail: qsTr("A match in which you decide everything.")
            onClicked: starter.practise()
        }

        BigButton {
            objectName: "watch"
            width: parent.width
            leastHeight: Theme.primaryTarget
            text: qsTr("Watch")
            size: 24
            detail: qsTr("See the sample match played out, from the Gambit to the end.")
            onClicked: {
                const matchId = starter.sampleToWatch();
                if (matchId)
                    Screens.replace(Screens.Review, {matchId: matchId, playsItself: true});
            }
        }
    }

    StartProblem {
        starter: starter
    }
}
