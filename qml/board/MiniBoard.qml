pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A small picture of a position.
Rectangle {
    id: root

    // Of pieceSpot.
    required property var spots
    property int square: 20
    property int frame: 4

    implicitWidth: 8 * square + 2 * frame
    implicitHeight: implicitWidth
    radius: frame + 2
    color: Theme.head

    Grid {
        x: root.frame
        y: root.frame
        columns: 8

        Repeater {
            model: 64

            Rectangle {
                required property int index

                width: root.square
                height: root.square
                color: (index + Math.floor(index / 8)) % 2 === 0 ? Theme.lightSquare : Theme.darkSquare
            }
        }
    }

    Repeater {
        model: root.spots

        PieceImage {
            required property pieceSpot modelData

            x: root.frame + modelData.file * root.square
            y: root.frame + (7 - modelData.rank) * root.square
            size: root.square
            piece: modelData.piece
        }
    }
}
