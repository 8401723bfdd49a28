import QtQuick
import LayOn

// What can be done to the whole line-up, over what can be done to the marked place.
Grid {
    id: root

    required property SetupController setup
    property bool forWholeLineup: true
    property bool forMarkedPlace: true
    readonly property LineupForm form: setup.lineup
    readonly property int unnamed: setup.white.unnamed + setup.black.unnamed
    readonly property real cell: (width + spacing) / columns - spacing

    signal sheetWanted(name: string)

    columns: !Viewport.compact ? 3 : Viewport.low && forWholeLineup ? 4 : 2
    spacing: Theme.gap

    BigButton {
        objectName: "fill"
        width: root.cell
        visible: root.forWholeLineup
        size: Viewport.compact ? 16 : 18
        text: qsTr("Fill from roster")
        iconName: "dice"
        closed: root.setup.match.occasionId === ""
        reason: qsTr("choose an event")
        onRefused: root.sheetWanted("occasion")
        onClicked: if (root.form.fillFromRoster() && root.unnamed > 0) root.sheetWanted("shortHanded")
    }

    BigButton {
        objectName: "copyEarlier"
        width: root.cell
        visible: root.forWholeLineup
        size: Viewport.compact ? 16 : 18
        text: qsTr("Earlier line-up…")
        iconName: "document"
        onClicked: root.sheetWanted("earlier")
    }

    BigButton {
        objectName: "unnamed"
        width: root.cell
        visible: root.forWholeLineup
        size: Viewport.compact ? 16 : 18
        text: qsTr("Short-handed…")
        iconName: "people"
        closed: root.unnamed === 0
        reason: qsTr("all are named")
        onClicked: root.sheetWanted("shortHanded")
    }

    BigButton {
        objectName: "absent"
        width: root.cell
        text: closed ? qsTr("Leave out")
                     : (root.form.marked.absent ? qsTr("Bring %1 in") : qsTr("Leave %1 out")).arg(root.form.marked.key)
        iconName: root.form.marked.absent ? "plus" : "close"
        visible: root.forMarkedPlace && GameCatalog.game(root.setup.match.game).hasAbsentees
        closed: !root.form.marked.piece.present
        reason: qsTr("mark a piece")
        onClicked: root.form.toggleAbsent()
    }

    BigButton {
        objectName: "unassign"
        width: root.cell
        visible: root.forMarkedPlace
        text: qsTr("Take name off")
        iconName: "minus"
        closed: root.form.marked.fighter === ""
        reason: qsTr("it has none")
        onClicked: root.form.unassign()
    }

    BigButton {
        objectName: "clearLineup"
        width: root.cell
        visible: root.forWholeLineup
        size: Viewport.compact ? 16 : 18
        text: qsTr("Clear all")
        iconName: "bin"
        onClicked: root.form.clear()
    }
}
