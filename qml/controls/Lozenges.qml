import QtQuick
import LayOn

// The lozengy pattern that fades in across a coloured surface.
ArtItem {
    pattern: ArtItem.Lozengy
    radius: Theme.radius
    color: Theme.white
}
