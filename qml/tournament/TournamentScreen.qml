pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The day of a tournament: each field's match now and next, the draw and the standings.
ScreenPage {
    id: root

    required property string tournamentId
    // The latest ruling is then shown, as what Undo would take back.
    property bool hasRuled: false

    function setUp(pairing: int, preparing: bool) {
        Screens.open(Screens.Setup, {tournamentId: root.tournamentId, pairing: pairing, preparing: preparing});
    }

    TournamentController {
        id: desk
        tournamentId: root.tournamentId
        onWarned: warning.open()
        onRuled: {
            root.hasRuled = true;
            warning.close();
            rulings.close();
        }
        onSetupWanted: pairing => root.setUp(pairing, false)
        onFieldReady: Screens.reset(Screens.Field, {})
        onReviewWanted: matchId => Screens.open(Screens.Review, {matchId: matchId})
    }

    TopBar {
        id: bar
        title: desk.programme.title
        subtitle: desk.ownField > 0 ? qsTr("This is field %1").arg(desk.ownField) : desk.programme.terms

        BigButton {
            objectName: "undo"
            text: qsTr("Undo")
            iconName: "undo"
            iconOnly: Viewport.narrow
            closed: desk.undoLabel === ""
            Accessible.description: desk.undoLabel
            onClicked: desk.undo()
        }

        BigButton {
            objectName: "herald"
            text: qsTr("Herald")
            iconName: "horn"
            iconOnly: Viewport.narrow
            onClicked: herald.active = true
        }

        BigButton {
            objectName: "tournamentFiles"
            text: qsTr("Files")
            iconName: "export"
            iconOnly: Viewport.narrow
            onClicked: files.open()
        }
    }

    InlineNotice {
        id: notice
        objectName: "tournamentNews"
        x: Theme.margin
        y: bar.y + bar.height + Theme.margin
        width: bar.width
        text: desk.problem || (root.hasRuled && !Viewport.low ? desk.undoLabel : "")
        alarm: desk.problem !== ""
    }

    ProgrammeView {
        x: Theme.margin
        y: notice.y + (notice.visible ? notice.height + Theme.gap : 0)
        width: bar.width
        height: root.height - y - Theme.margin
        programme: desk.programme
        onTakenUp: pairing => desk.takeUp(pairing)
        onPairingTapped: pairing => {
            desk.tapPairing(pairing);
            rulings.open();
        }
        onEntrantTapped: entrant => {
            desk.tapEntrant(entrant);
            rulings.open();
        }
    }

    RulingSheet {
        id: rulings
        anchors.fill: parent
        desk: desk
        onLineupsWanted: root.setUp(desk.tapped.pairing, true)
    }

    UpsetSheet {
        id: warning
        anchors.fill: parent
        desk: desk
    }

    HandOverSheet {
        id: files
        anchors.fill: parent
        desk: desk
    }

    Lazy {
        id: herald
        anchors.fill: parent
        z: 10
        active: false
        component: HeraldMenu {
            visible: true
            onDismissed: herald.active = false
        }
    }
}
