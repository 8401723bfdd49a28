import QtQuick
import LayOn

// The lozengy pattern that fades in across a coloured surface.
Art {
    property int radius: Theme.radius

    path: `lozenges/${radius}`
    color: Theme.white
}
