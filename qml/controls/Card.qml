import QtQuick
import LayOn

Rectangle {
    // A reminder, or something that needs an answer.
    property bool tinted: false

    radius: Theme.radius
    color: tinted ? Theme.tint : Theme.card
    border.color: tinted ? Theme.edge : Theme.hairline
    border.width: tinted ? 2 : 1
}
