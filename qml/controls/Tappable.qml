import QtQuick
import LayOn

// Anything that can be tapped, or reached with Tab and pressed with Space or Enter. The Stage draws its focus ring.
TappableItem {
    // Also its accessible name.
    property string text
    property bool selected: false

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.checked: selected
    Accessible.onPressAction: activate()
}
