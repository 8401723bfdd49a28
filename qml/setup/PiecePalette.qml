pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One team's pieces, for the board editor to put down.
Grid {
    id: root

    required property PositionForm form
    required property TeamForm side

    columns: Math.max(1, Math.min(pieces.count, width < 6 * Theme.target + 5 * spacing ? 3 : 6))
    spacing: Theme.gap

    Repeater {
        id: pieces
        model: root.form.paletteOf(root.side.livery)

        RaisedButton {
            id: button

            required property pieceLook modelData

            objectName: `tool-${modelData.key}`
            width: (root.width + root.spacing) / root.columns - root.spacing
            height: Viewport.compact ? Theme.target : 76
            text: qsTr("%1: %2").arg(root.side.shownName).arg(modelData.name)
            selected: root.form.placing.key === modelData.key
            Accessible.checkable: true
            onClicked: root.form.placing = modelData

            PieceImage {
                anchors.centerIn: parent
                size: button.height - 16
                piece: button.modelData
                plate: Theme.night !== button.selected
            }
        }
    }
}
