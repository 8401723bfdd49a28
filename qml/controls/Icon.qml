import QtQuick
import LayOn

// One of qml/assets/icons.
Art {
    property string name
    property int size: 22

    path: name ? `icons/${name}` : ""
    implicitWidth: size
    implicitHeight: size
}
