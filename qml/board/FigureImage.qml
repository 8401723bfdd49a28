import QtQuick
import LayOn

// A piece given as one string: "white knight azure".
PieceImage {
    property string figure

    team: figure.split(" ")[0]
    kind: figure.split(" ")[1] ?? ""
    tincture: figure.split(" ")[2] ?? ""
}
