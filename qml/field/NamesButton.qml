import QtQuick
import LayOn

// Changes what is large on the board: the names, the pieces or both.
ToolTile {
    objectName: "names"
    text: [qsTr("Both"), qsTr("Names"), qsTr("Pieces")][Preferences.emphasis]
    iconName: "people"
    Accessible.description: qsTr("What is large on the board")
    onClicked: Preferences.nextEmphasis()
}
