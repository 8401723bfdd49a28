import QtQuick
import LayOn

// Shares its size out among `count` cells. Its children take cellWidth and cellHeight.
Grid {
    required property int count
    readonly property int across: Math.max(1, columns)
    readonly property int down: Math.max(1, Math.ceil(count / across))
    readonly property real cellWidth: Math.max(0, Math.floor((width - spacing * (across - 1)) / across))
    readonly property real cellHeight: Math.max(0, Math.floor((height - spacing * (down - 1)) / down))

    spacing: Theme.gap
}
