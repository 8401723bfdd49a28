import QtQuick
import LayOn

// A drawing from qml/assets, such as "badges/gambit", in a colour and rendered for the pixels that it covers.
ArtItem {
    color: Theme.text
}
