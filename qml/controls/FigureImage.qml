import QtQuick
import LayOn

// A piece given as one string: "white knight azure". A pale plate sets it off from a team colour or a night card.
FigureItem {
    property int size: 48

    implicitWidth: size
    implicitHeight: size
    plateColor: roundPlate ? Theme.ivory : Theme.lightSquare
}
