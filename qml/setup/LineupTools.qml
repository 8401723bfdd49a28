import QtQuick
import LayOn

// What can be done to the whole line-up, over what can be done to the marked place.
Grid {
    id: root

    required property SetupController setup
    readonly property LineupForm form: setup.lineup
    readonly property int unnamed: setup.white.unnamed + setup.black.unnamed
    readonly property real third: (width - 2 * spacing) / 3

    signal sheetWanted(name: string)

    columns: 3
    spacing: Theme.gap

    BigButton {
        objectName: "fill"
        width: root.third
        text: qsTr("Fill from roster")
        iconName: "dice"
        closed: root.setup.match.eventId === ""
        reason: qsTr("choose an event")
        onRefused: root.sheetWanted("event")
        onClicked: if (root.form.fillFromRoster() && root.unnamed > 0) root.sheetWanted("shortHanded")
    }

    BigButton {
        objectName: "copyEarlier"
        width: root.third
        text: qsTr("Earlier line-up…")
        iconName: "document"
        onClicked: root.sheetWanted("earlier")
    }

    BigButton {
        objectName: "unnamed"
        width: root.third
        text: qsTr("Short-handed…")
        iconName: "people"
        closed: root.unnamed === 0
        reason: qsTr("all are named")
        onClicked: root.sheetWanted("shortHanded")
    }

    BigButton {
        objectName: "absent"
        width: root.third
        text: closed ? qsTr("Leave out")
                     : (root.form.marked.absent ? qsTr("Bring %1 in") : qsTr("Leave %1 out")).arg(root.form.marked.home)
        iconName: root.form.marked.absent ? "plus" : "close"
        visible: GameCatalog.game(root.setup.match.game).isFought
        closed: root.form.marked.kind === ""
        reason: qsTr("mark a piece")
        onClicked: root.form.toggleAbsent()
    }

    BigButton {
        objectName: "unassign"
        width: root.third
        text: qsTr("Take name off")
        iconName: "minus"
        closed: root.form.marked.fighter === ""
        reason: qsTr("it has none")
        onClicked: root.form.unassign()
    }

    BigButton {
        objectName: "clearLineup"
        width: root.third
        text: qsTr("Clear all")
        iconName: "bin"
        onClicked: root.form.clear()
    }
}
