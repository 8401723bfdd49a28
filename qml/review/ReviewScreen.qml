pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A stored match: its timeline, the board and the call at the chosen moment, the chart and the figures.
ScreenPage {
    id: root

    property string matchId
    // In its place: the match that a link has brought.
    property bool fromLink: false
    // Opens with the export sheet up.
    property bool exporting: false
    property bool playsItself: false

    readonly property ReviewPlayback playback: playback
    readonly property ReviewWays ways: ways
    readonly property bool showsResult: !Viewport.portrait && !Viewport.compact

    Component.onCompleted: if (playsItself) playback.play()
    Keys.onLeftPressed: playback.stepTo(replay.stop - 1)
    Keys.onRightPressed: playback.stepTo(replay.stop + 1)

    ReviewController {
        id: replay
        matchId: root.matchId
        fromLink: root.fromLink
        onPlayedOn: Screens.reset(Screens.Field, {})
        onKept: id => Screens.open(Screens.Review, {matchId: id})
    }

    TopBar {
        title: replay.isOpen ? replay.digest.title : qsTr("Review")
        subtitle: root.showsResult ? replay.digest.subtitle : replay.digest.result
        backText: Screens.previous === Screens.Archive ? qsTr("Archive") : Screens.previous === Screens.Home ? qsTr("Home") : qsTr("Back")

        ReviewResult {
            width: 400
            visible: replay.isOpen && root.showsResult
            digest: replay.digest
        }

        BigButton {
            objectName: "chronicle"
            visible: replay.isOpen
            text: qsTr("Story")
            iconName: "document"
            iconOnly: Viewport.narrow
            onClicked: chronicleSheet.read()
        }

        BigButton {
            objectName: "keepLink"
            visible: root.fromLink && !App.browser.guest
            text: qsTr("Keep")
            detail: Viewport.narrow ? "" : qsTr("In the archive")
            iconName: "archive"
            onClicked: replay.keepInArchive()
        }

        BigButton {
            objectName: "export"
            visible: replay.isOpen && !root.fromLink
            text: qsTr("Export")
            iconName: "export"
            iconOnly: Viewport.narrow
            onClicked: exportSheet.open()
        }
    }

    ReviewPlayback {
        id: playback
        review: replay
    }

    ReviewWays {
        id: ways
        onRuleWanted: number => rulebook.showRule(number)
        onNoteWanted: noteSheet.write()
        onRecastWanted: recastSheet.ask()
        onPlayOnWanted: playOnSheet.open()
        onErasureWanted: {
            playback.pause();
            erasure.ask();
        }
    }

    Lazy {
        anchors.fill: parent
        active: replay.isOpen
        component: Viewport.compact ? phonePage : tabletPage
    }

    Component {
        id: tabletPage

        ReviewTabletPage {
            playback: root.playback
            ways: root.ways
        }
    }

    Component {
        id: phonePage

        ReviewPhonePage {
            playback: root.playback
            ways: root.ways
        }
    }

    ReviewChronicleSheet {
        id: chronicleSheet
        anchors.fill: parent
        review: replay
        onVisibleChanged: playback.pause()
    }

    ExportSheet {
        id: exportSheet
        anchors.fill: parent
        visible: root.exporting
        subtitle: replay.digest.title
        matchId: root.matchId
        occasionId: replay.digest.occasionId
        step: replay.step
        onVisibleChanged: playback.pause()
    }

    ReviewNoteSheet {
        id: noteSheet
        anchors.fill: parent
        review: replay
        onVisibleChanged: playback.pause()
    }

    ReviewRecastSheet {
        id: recastSheet
        anchors.fill: parent
        review: replay
        onVisibleChanged: playback.pause()
    }

    ReviewPlayOnSheet {
        id: playOnSheet
        anchors.fill: parent
        review: replay
        onVisibleChanged: playback.pause()
    }

    Confirmation {
        id: erasure
        objectName: "eraseNoteQuestion"
        question: qsTr("The note's text will be erased from the archive and its rolling backups.")
        answer: qsTr("Erase the note")
        onConfirmed: replay.erasePrivateNote()
    }

    RulebookSheet {
        id: rulebook
        anchors.fill: parent
        onVisibleChanged: playback.pause()
    }

    Notice {
        objectName: "reviewProblem"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 72
        z: 40
        width: Theme.noticeWidth
        visible: text !== ""
        text: replay.problem
        onDismissed: replay.problem = ""
    }
}
