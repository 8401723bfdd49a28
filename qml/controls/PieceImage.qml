import QtQuick
import LayOn

// A piece. A pale plate sets it off from a team colour or a night card.
PieceItem {
    property int size: 48

    implicitWidth: size
    implicitHeight: size
    plateColor: roundPlate ? Theme.ivory : Theme.lightSquare
}
