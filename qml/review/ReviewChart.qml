pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import LayOn

// Each team's chance over its pieces standing: White's line is solid, Black's dashed. A tap or a drag picks a turn.
Card {
    id: root

    required property MatchDigest digest
    required property int turn

    signal turnChosen(turn: int)

    function xOf(turn: real): real {
        return plot.width * turn / root.digest.turns;
    }

    function yOf(count: int): real {
        return plot.height * (1 - count / (4 * root.digest.countsApart));
    }

    // A step only where the count changes, so that a long match is still a short path.
    function pathOf(counts: var): string {
        let path = `M0,${root.yOf(counts[0])}`;
        for (let turn = 1; turn < counts.length; ++turn) {
            if (counts[turn] !== counts[turn - 1])
                path += ` H${root.xOf(turn)} V${root.yOf(counts[turn])}`;
        }
        return `${path} H${plot.width}`;
    }

    function paintOf(team: teamDigest): color {
        return Theme.night ? Qt.lighter(team.livery.trim, 1.4) : Theme.asText(team.livery);
    }

    PlainLabel {
        x: Theme.padding
        y: 10
        text: qsTr("Chances and pieces, by turn")
        bold: true
    }

    Repeater {
        model: 2

        Item {
            id: key

            required property int index
            readonly property teamDigest team: index === 0 ? root.digest.white : root.digest.black

            x: Theme.padding + index * width
            y: 34
            width: root.width / 2 - Theme.padding
            height: 22

            Row {
                y: 10
                spacing: 3

                Repeater {
                    model: key.index === 0 ? 1 : 3

                    Rectangle {
                        width: key.index === 0 ? 24 : 6
                        height: 3
                        color: root.paintOf(key.team)
                    }
                }
            }

            PlainLabel {
                id: chance

                readonly property real white: root.digest.chances[Math.min(root.turn, root.digest.turns)] ?? -1

                objectName: "chance"
                x: 30
                anchors.verticalCenter: parent.verticalCenter
                text: white < 0 ? "" : qsTr("%1%").arg(key.index === 0 ? Math.round(100 * white) : 100 - Math.round(100 * white))
                size: 14
            }

            NameLabel {
                x: chance.x + chance.width + 4
                width: key.width - x
                height: key.height
                name: key.team.name
                serif: false
                size: 14
                leastSize: 14
                maximumLineCount: 1
            }
        }
    }

    ReviewChances {
        id: band

        x: plot.x
        y: 62
        width: plot.width
        height: Math.round((root.height - 108) * 0.36)
        digest: root.digest
        whitePaint: root.paintOf(root.digest.white)
        blackPaint: root.paintOf(root.digest.black)

        PlainLabel {
            x: -width - 4
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("50%")
            size: 14
            quiet: true
        }
    }

    Item {
        id: plot
        x: 42
        y: band.y + band.height + 14
        width: root.width - x - 22
        height: root.height - y - 32

        Repeater {
            model: 5

            Rectangle {
                id: gridLine

                required property int index

                y: root.yOf(index * root.digest.countsApart)
                width: plot.width
                height: 1
                color: index === 0 ? Theme.quietText : Theme.hairline

                PlainLabel {
                    x: -width - 10
                    y: -height / 2
                    visible: gridLine.index % 2 === 0 || plot.height > 110
                    text: gridLine.index * root.digest.countsApart
                    size: 14
                    quiet: true
                }
            }
        }

        Repeater {
            model: Math.floor(root.digest.turns / root.digest.turnsApart) + 1

            PlainLabel {
                required property int index

                x: root.xOf(index * root.digest.turnsApart) - width / 2
                y: plot.height + 7
                text: index * root.digest.turnsApart
                size: 14
                quiet: true
            }
        }

        Rectangle {
            x: root.xOf(Math.min(root.turn, root.digest.turns)) - width / 2
            y: -8
            width: 10
            height: plot.height + 8
            color: Theme.gold
        }

        Shape {
            anchors.fill: parent

            ShapePath {
                strokeColor: root.paintOf(root.digest.white)
                strokeWidth: 3
                fillColor: "transparent"

                PathSvg {
                    path: root.pathOf(root.digest.white.standing)
                }
            }

            ShapePath {
                strokeColor: root.paintOf(root.digest.black)
                strokeWidth: 3
                strokeStyle: ShapePath.DashLine
                dashPattern: [2, 1]
                capStyle: ShapePath.FlatCap
                fillColor: "transparent"

                PathSvg {
                    path: root.pathOf(root.digest.black.standing)
                }
            }
        }
    }

    MouseArea {
        function choose(x: real) {
            root.turnChosen(Math.round((x - plot.x) / plot.width * root.digest.turns));
        }

        objectName: "chart"
        anchors.fill: parent
        onPressed: mouse => choose(mouse.x)
        onPositionChanged: mouse => choose(mouse.x)
    }
}
