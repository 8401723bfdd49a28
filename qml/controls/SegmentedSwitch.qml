pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One of a few things, all in sight. Each segment's objectName is the switch's, a hyphen and its key.
Grid {
    id: root

    required property list<string> keys
    required property list<string> labels
    // Counted from 0.
    required property int current

    signal chosen(index: int)

    width: 160 * keys.length
    columns: Math.max(1, keys.length)
    spacing: Theme.gap

    Repeater {
        model: root.keys.length

        BigButton {
            required property int index

            objectName: `${root.objectName}-${root.keys[index]}`
            width: (root.width + root.spacing) / root.columns - root.spacing
            height: Theme.target
            text: root.labels[index] ?? ""
            size: Viewport.compact ? 16 : 18
            selected: index === root.current
            Accessible.checkable: true
            Accessible.role: Accessible.RadioButton
            Accessible.onToggleAction: activate()
            onClicked: root.chosen(index)
        }
    }
}
