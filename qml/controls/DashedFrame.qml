import QtQuick
import LayOn

Art {
    property int radius: Theme.radius

    path: `dashes/${Math.round(width)}/${radius}`
    color: Theme.quietText
}
