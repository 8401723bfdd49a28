pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A piece with its badges. It is on its new square at once, and only its picture slides after it.
Item {
    id: root

    required property PieceFace face
    required property BoardGrid grid
    required property real badgeZ

    readonly property bool walking: walk.running
    property var trail: []
    property real stepsTaken: 0
    readonly property int leg: Math.min(Math.floor(stepsTaken), trail.length - 2)
    readonly property int from: walking ? trail[leg] : Math.max(0, face.square)
    readonly property int to: walking ? trail[leg + 1] : from
    readonly property real along: walking ? stepsTaken - leg : 0

    function follow(squares: var) {
        walk.stop();
        root.trail = Array.from(squares);
        root.stepsTaken = 0;
        walk.to = root.trail.length - 1;
        walk.duration = Math.min(500, 100 * root.trail.length);
        walk.start();
    }

    objectName: `piece-${face.home}`
    x: grid.xOf(from) * (1 - along) + grid.xOf(to) * along
    y: grid.yOf(from) * (1 - along) + grid.yOf(to) * along
    width: grid.cell
    height: grid.cell
    visible: face.square >= 0

    Connections {
        target: root.face

        function onWalked(squares: var) {
            root.follow(squares);
        }
    }

    NumberAnimation {
        id: walk
        target: root
        property: "stepsTaken"
        easing.type: Easing.OutQuad
    }

    Art {
        anchors.fill: parent
        anchors.margins: root.face.barrier ? 4 : 0
        visible: path !== ""
        path: root.face.cleared ? "marks/cleared" : root.face.barrier ? "marks/barrier" : ""
    }

    FigureImage {
        anchors.centerIn: parent
        figure: root.face.figure
        size: root.grid.cell * (root.face.cleared ? 0.56 : root.face.barrier ? 0.72 : 0.92)
    }

    // Beside the piece rather than in it, so that an arrow can pass over the piece and under its badges.
    Item {
        objectName: `badges-${root.face.home}`
        parent: root.parent
        x: root.x
        y: root.y
        z: root.badgeZ
        visible: root.visible

        Repeater {
            model: root.face.badges

            PieceBadge {
                grid: root.grid
            }
        }
    }
}
