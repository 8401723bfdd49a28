import QtQuick
import LayOn

// A piece in its team's colour. The words are the record's: "white", "knight", "azure".
FigureImage {
    property string team: "white"
    property string kind: "pawn"
    property string tincture: team === "white" ? "azure" : "gules"

    figure: `${team} ${kind} ${tincture}`
}
