import QtQuick
import LayOn

Art {
    property int radius: Theme.radius

    path: `dashes/${radius}`
    color: Theme.quietText
}
