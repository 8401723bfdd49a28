import QtQuick
import LayOn

// A coloured band down the left of a card: round where the card is, and square on its right.
Rectangle {
    id: root

    radius: Theme.radius

    Rectangle {
        x: root.width - width
        width: root.radius
        height: root.height
        color: root.color
    }
}
