pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import LayOn

// Each team's chance of winning, turn by turn: White's from the foot, and Black's from the top. A lozenge marks a swing.
Rectangle {
    id: root

    required property MatchDigest digest
    required property color whitePaint
    required property color blackPaint
    readonly property var chances: Array.from(digest.chances)

    function pointOf(turn: int): point {
        return Qt.point(root.width * turn / root.digest.turns, root.height * (1 - (root.chances[turn] ?? 0.5)));
    }

    objectName: "chances"
    color: chances.length > 0 ? Qt.tint(Theme.card, Qt.rgba(blackPaint.r, blackPaint.g, blackPaint.b, 0.25)) : Theme.ground

    Shape {
        anchors.fill: parent
        visible: root.chances.length > 0

        ShapePath {
            strokeColor: "transparent"
            fillColor: root.whitePaint

            PathSvg {
                path: `M0,${root.height} ${root.chances.map((_, turn) => `L${root.pointOf(turn).x},${root.pointOf(turn).y}`).join(" ")} H${root.width} V${root.height} Z`
            }
        }
    }

    Rectangle {
        y: Math.round(root.height / 2)
        width: root.width
        height: 1
        color: Theme.card
    }

    Repeater {
        model: Array.from(root.digest.swings)

        Rectangle {
            required property int modelData

            objectName: "swing"
            x: root.pointOf(modelData).x - width / 2
            y: root.pointOf(modelData).y - height / 2
            width: 11
            height: 11
            rotation: 45
            color: Theme.gold
            border.color: Theme.ink
            border.width: 1.5
        }
    }
}
