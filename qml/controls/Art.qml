import QtQuick
import LayOn

// A drawing from qml/assets, such as "badges/gambit", in a colour and rendered for the pixels that it covers.
Item {
    id: root

    property string path
    property color color: Theme.text

    Image {
        anchors.fill: parent
        // All in one binding, so that nothing is drawn from a new width and an old height.
        source: {
            if (!root.path || root.width < 1 || root.height < 1)
                return "";
            const size = `${Math.round(root.width)}x${Math.round(root.height)}x${Viewport.density}`;
            return `image://art/${root.path}/${size}/${String(root.color).slice(1)}`;
        }
    }
}
