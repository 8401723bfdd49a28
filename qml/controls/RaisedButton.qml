import QtQuick
import LayOn

// A button's edge, and the foot that sinks when it is pressed. Its children go on its top.
Tappable {
    id: root

    default property alias content: plate.data
    property bool primary: false
    // Dark, as a chosen button is, or the one that finishes a form.
    property bool solid: selected
    property bool patterned: primary
    property color fill: primary ? Theme.go : solid ? Theme.text : Theme.card
    // The colour for whatever is drawn on it.
    property color ink: closed ? Theme.quietText : primary ? Theme.white : solid ? Theme.card : Theme.text
    property color edge: Theme.edge

    readonly property int radius: primary ? Theme.primaryRadius : Theme.radius
    readonly property int foot: primary ? 7 : 4
    readonly property int sunk: pressed && !closed ? foot - 2 : 0

    implicitHeight: primary ? Theme.primaryTarget : Theme.target

    data: [
        Rectangle {
            y: root.sunk
            width: root.width
            height: root.height - y
            visible: !root.closed
            radius: root.radius
            color: root.edge
        },
        Rectangle {
            id: plate
            x: 2
            y: 2 + root.sunk
            width: root.width - 4
            height: root.height - 2 - root.foot
            radius: root.radius - 2
            color: root.closed ? "transparent" : root.fill

            // A closed button's dashes, where its edge would be, or an open one's lozenges.
            ArtItem {
                x: root.closed ? -2 : 0
                y: x
                width: root.closed ? root.width : plate.width
                height: root.closed ? root.height : plate.height
                pattern: root.closed ? ArtItem.Dashed : root.patterned ? ArtItem.Lozengy : ArtItem.Plain
                radius: root.closed ? root.radius : plate.radius
                color: root.closed ? Theme.quietText : Theme.white
            }
        }
    ]
}
