pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The lists table: a tap for each thing that has been checked.
ScreenPage {
    id: root

    required property string occasionId
    readonly property bool covered: checks.visible || personSheet.visible

    Component.onCompleted: if (!table.areChosen) checks.open()

    SignInController {
        id: table
        occasionId: root.occasionId
        search: search.displayText
    }

    OccasionController {
        id: desk
        occasionId: root.occasionId
    }

    TopBar {
        id: bar
        objectName: "signInBar"
        visible: !root.covered
        title: qsTr("Sign-in")
        subtitle: table.tally

        BigButton {
            objectName: "chooseChecks"
            text: qsTr("Checks…")
            iconName: "settings"
            iconOnly: Viewport.narrow
            onClicked: checks.open()
        }

        BigButton {
            objectName: "walkUp"
            text: qsTr("Add a person")
            iconName: "plus"
            iconOnly: Viewport.narrow
            onClicked: personSheet.edit("")
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: bar.y + bar.height + Theme.margin
        visible: !root.covered
        spacing: Theme.gap

        TextBox {
            id: search
            objectName: "signInSearch"
            Layout.fillWidth: true
            iconName: "search"
            placeholderText: qsTr("Search by either name, or team")
            inputMethodHints: Qt.ImhSensitiveData | Qt.ImhNoPredictiveText
            onTextChanged: list.view.positionViewAtBeginning()
        }

        InlineNotice {
            Layout.fillWidth: true
            text: table.problem
        }

        ScrollList {
            id: list
            objectName: "entrants"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Viewport.portrait || Viewport.compact ? Theme.padding : Theme.gap
            model: table.rows
            emptyText: table.search ? qsTr("No one here matches that.") : qsTr("No one is on the roster yet.")
            delegate: SignInRow {
                width: ListView.view.width
                signIn: table
                onDetailsWanted: personSheet.edit(row.id)
            }
        }
    }

    ChecksSheet {
        id: checks
        anchors.fill: parent
        signIn: table
        onDismissed: if (!table.areChosen) Screens.back()
    }

    PersonSheet {
        id: personSheet
        anchors.fill: parent
        desk: desk
    }
}
