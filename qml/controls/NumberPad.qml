pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A whole number by touch. The keys' objectNames are the pad's, then "-0" to "-9", "-erase" and "-set".
Card {
    id: root

    // What the number is of.
    property string label
    // Why the number that is showing cannot be set.
    property string refusal
    property string digits
    readonly property int mostDigits: 4

    signal chosen(value: int)

    implicitHeight: keys.y + keys.height + Theme.margin
    tinted: true

    PlainLabel {
        id: entry
        objectName: `${root.objectName}-entry`
        x: Theme.padding
        y: Theme.gap
        text: qsTr("%1: %2").arg(root.label).arg(root.digits || "…")
        size: 22
        bold: true
    }

    PlainLabel {
        id: why
        y: entry.y + Math.max(0, (entry.height - height) / 2)
        anchors.left: entry.right
        anchors.right: parent.right
        anchors.margins: Theme.padding
        text: root.refusal
        size: 15
        horizontalAlignment: Text.AlignRight
    }

    Grid {
        id: keys
        x: Theme.margin
        y: Math.max(entry.y + entry.height, why.y + why.height) + Theme.gap
        columns: 6
        spacing: Theme.gap

        Repeater {
            model: ["1", "2", "3", "4", "5", "erase", "6", "7", "8", "9", "0", "set"]

            BigButton {
                required property string modelData

                objectName: `${root.objectName}-${modelData}`
                width: (root.width - 2 * keys.x + keys.spacing) / keys.columns - keys.spacing
                text: modelData === "erase" ? qsTr("Erase") : modelData === "set" ? qsTr("Set") : modelData
                iconName: !Viewport.compact ? "" : modelData === "erase" ? "previous" : modelData === "set" ? "check" : ""
                iconOnly: iconName !== ""
                size: 22
                solid: modelData === "set" && !closed
                closed: modelData === "set" && (root.digits === "" || root.refusal !== "")
                onClicked: {
                    if (modelData === "set")
                        root.chosen(Number(root.digits));
                    else if (modelData === "erase")
                        root.digits = root.digits.slice(0, -1);
                    else if (root.digits.length < root.mostDigits)
                        root.digits = String(Number(root.digits + modelData));
                }
            }
        }
    }
}
