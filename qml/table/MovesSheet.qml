import QtQuick
import LayOn

Sheet {
    id: root

    required property TableController table

    objectName: "movesSheet"
    title: qsTr("Moves")

    MoveList {
        anchors.fill: parent
        table: root.table
    }
}
