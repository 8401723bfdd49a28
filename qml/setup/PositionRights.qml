pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A row of the board editor's switches: the Rooks that may castle, or the pawns that may be taken en passant.
Column {
    id: root

    required property string heading
    required property string emptyText
    // A Choice for each.
    required property var rights

    signal toggled(value: int)

    spacing: 4

    Caption {
        x: 4
        text: root.heading
    }

    PlainLabel {
        x: 4
        width: root.width - 8
        height: Theme.target
        visible: switches.count === 0
        text: root.emptyText
        quiet: true
    }

    Grid {
        id: grid
        columns: Viewport.compact ? 3 : Math.max(4, switches.count)
        spacing: Theme.gap

        Repeater {
            id: switches
            model: root.rights.length

            BigButton {
                required property int index
                property choice none
                readonly property choice entry: root.rights[index] ?? none

                objectName: `right-${entry.key}`
                width: (root.width + Theme.gap) / grid.columns - Theme.gap
                text: entry.label
                iconName: switches.count > 4 ? "" : entry.isOn ? "check" : "close"
                selected: entry.isOn
                Accessible.checkable: true
                onClicked: root.toggled(entry.value)
            }
        }
    }
}
