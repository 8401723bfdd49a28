import QtQuick
import LayOn

// A drawing from qml/assets, such as "badges/gambit", in a colour and rendered for the pixels that it covers.
Item {
    id: root

    property string path
    property color color: Theme.text

    Image {
        anchors.fill: parent
        source: root.path && width > 0 && height > 0 ? `image://art/${root.path}/${String(root.color).slice(1)}` : ""
        sourceSize.width: Math.ceil(width * Viewport.scale)
        sourceSize.height: Math.ceil(height * Viewport.scale)
    }
}
