pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Tappable {
    id: root

    required property TrayRowFace face
    required property bool ruled

    readonly property int count: face.pieces.length
    // A row with room to spare lays its pieces out below its title.
    readonly property bool isTall: height > 2 * Theme.target
    readonly property int pieceSize: face.fallen && !isTall ? 30 : 38
    readonly property real room: width - 18 - Math.max(title.implicitWidth, detail.implicitWidth)
    readonly property int places: isTall ? 5 * Math.floor((height - Theme.target) / pieceSize)
                                         : Math.floor(room / pieceSize)
    // A full row ends in "+4".
    readonly property int drawn: count <= places ? count
                               : isTall ? places - 1 : Math.max(0, Math.floor((room - 28) / pieceSize))

    text: qsTr("%1: %2").arg(face.title).arg(face.detail)

    Rectangle {
        x: 1
        width: root.width - 2
        height: 1
        visible: root.ruled
        color: Theme.hairline
        antialiasing: true
    }

    PlainLabel {
        id: title
        x: 11
        y: Theme.target / 2 - height
        text: root.face.title
        size: 15
        bold: true
    }

    PlainLabel {
        id: detail
        x: 11
        y: Theme.target / 2
        text: root.face.detail
        size: 14
        quiet: true
    }

    Grid {
        x: root.isTall ? 11 : root.width - width - 6
        y: root.isTall ? Theme.target - 4 : (root.height - height) / 2
        columns: 5

        Repeater {
            model: Array.from(root.face.pieces).slice(0, root.drawn)

            PieceImage {
                id: held

                required property heldPiece modelData
                readonly property int number: modelData.number

                piece: modelData.piece
                size: root.pieceSize
                plate: Theme.night

                Rectangle {
                    x: -2
                    y: held.height - height + 2
                    width: order.implicitWidth + 7
                    height: 18
                    visible: held.number > 0
                    radius: 4
                    color: Theme.text

                    PlainLabel {
                        id: order
                        anchors.centerIn: parent
                        text: held.number || ""
                        size: 14
                        bold: true
                        color: Theme.card
                    }
                }
            }
        }

        PlainLabel {
            height: root.pieceSize
            visible: root.drawn < root.count
            text: root.drawn < root.count ? qsTr("+%1").arg(root.count - root.drawn) : ""
            size: 15
            bold: true
            verticalAlignment: Text.AlignVCenter
        }
    }

    Pips {
        x: root.width - width - 10
        anchors.verticalCenter: parent.verticalCenter
        count: root.face.limit <= 4 ? root.face.limit : 0
        filled: root.face.used
        size: 15
    }

    Rectangle {
        x: root.width - width - 10
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(100, root.room - 10)
        height: 14
        visible: root.face.limit > 4
        radius: 4
        color: "transparent"
        border.color: Theme.text
        border.width: 2

        Rectangle {
            width: parent.width * Math.min(1, root.face.used / Math.max(1, root.face.limit))
            height: parent.height
            radius: parent.radius
            color: Theme.text
        }
    }
}
