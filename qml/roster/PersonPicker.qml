pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Finds someone on an occasion's roster or from earlier ones, or signs in someone new. Whoever is picked is on the
// roster afterwards.
FocusScope {
    id: root

    // With none, everyone in the archive is offered.
    property alias occasionId: people.occasionId
    // Its members come first, and a newcomer joins it.
    property alias team: people.team
    // Those who are not ready to fight come after those who are.
    property alias toFight: people.toFight
    // A note by name, such as "Heronmere · Bishop f1", for those who have a place already. They come last.
    property alias placed: people.placed
    // Why each of those who cannot be picked cannot, by name. A tap on one is still signalled, to be refused.
    property var closedNames: ({})
    // False for a practice match: nothing is stored.
    property bool remembers: true
    property bool signingIn: false

    // The id is empty if the person could not be stored, which must not keep them off the field.
    signal picked(name: string, personId: string)

    function reset() {
        root.signingIn = false;
        search.clear();
        list.view.positionViewAtBeginning();
    }

    function pick(name: string, pronunciation: string, pronouns: string) {
        const personId = root.remembers ? people.signIn(name, pronunciation, pronouns, root.team) : "";
        const known = people.knownName(name);
        Taps.guard();
        if (search.text || root.signingIn)
            root.reset();
        list.forceActiveFocus();
        root.picked(known, personId);
    }

    function startSigningIn() {
        Typing.finish();
        newName.text = search.text;
        newPronunciation.clear();
        newPronouns.clear();
        root.signingIn = true;
        Taps.guard();
        newName.forceActiveFocus();
    }

    function finishSigningIn() {
        Typing.finish();
        if (newName.text.trim())
            root.pick(newName.text, newPronunciation.text, newPronouns.text);
    }

    objectName: "picker"
    onVisibleChanged: reset()

    PeopleController {
        id: people
        scope: root.visible ? PeopleController.RosterFirst : PeopleController.Nobody
        search: search.displayText
    }

    ColumnLayout {
        anchors.fill: parent
        visible: !root.signingIn
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            TextBox {
                id: search
                objectName: `${root.objectName}-search`
                Layout.fillWidth: true
                iconName: "search"
                placeholderText: qsTr("Search the roster")
                inputMethodHints: Qt.ImhNoPredictiveText
            }

            BigButton {
                objectName: `${root.objectName}-new`
                text: qsTr("New")
                iconName: "plus"
                onClicked: root.startSigningIn()
            }
        }

        InlineNotice {
            Layout.fillWidth: true
            text: people.problem
        }

        ScrollList {
            id: list
            objectName: `${root.objectName}-list`
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: people.rows
            emptyText: people.search ? qsTr("No one matches that. Tap New to sign them in.")
                                     : qsTr("No one has signed in yet. Tap New.")
            delegate: PersonPickerRow {
                buttonName: `${root.objectName}-${row.name}`
                width: ListView.view.width
                refusal: root.closedNames.hasOwnProperty(row.name) ? root.closedNames[row.name] : ""
                onClicked: root.pick(row.name, "", "")
            }
        }
    }

    ScrollColumn {
        objectName: `${root.objectName}-fields`
        anchors.fill: parent
        visible: root.signingIn

        TextBox {
            id: newName
            objectName: `${root.objectName}-name`
            width: parent.width
            label: qsTr("Society name")
            serif: true
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: root.finishSigningIn()
        }

        TextBox {
            id: newPronunciation
            objectName: `${root.objectName}-pronunciation`
            width: parent.width
            label: qsTr("How the herald says it")
            placeholderText: qsTr("Optional")
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: root.finishSigningIn()
        }

        TextBox {
            id: newPronouns
            objectName: `${root.objectName}-pronouns`
            width: parent.width
            label: qsTr("Pronouns")
            placeholderText: qsTr("Optional")
            onAccepted: root.finishSigningIn()
        }

        RowLayout {
            width: parent.width
            spacing: Theme.gap

            BigButton {
                objectName: `${root.objectName}-cancel`
                text: qsTr("Cancel")
                onClicked: root.signingIn = false
            }

            BigButton {
                objectName: `${root.objectName}-signIn`
                Layout.fillWidth: true
                text: qsTr("Sign in")
                iconName: "check"
                solid: !closed
                closed: newName.displayText.trim() === ""
                reason: qsTr("Give a name first")
                onClicked: root.finishSigningIn()
            }
        }
    }
}
