pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Tiles of one size in even rows, under a heading.
Column {
    id: root

    required property MarshalSectionFace face
    required property int largeHeight
    required property bool isMenu

    readonly property int leastHeight: Viewport.compact ? Theme.target : 68
    readonly property bool isLarge: face.size === MarshalSectionFace.Large
    readonly property int count: Math.max(1, face.tiles.count)
    readonly property int mostAcross: Math.max(1, Math.floor(width / (face.size === MarshalSectionFace.Wide ? 320 : Viewport.compact ? 200 : 240)))
    readonly property int rows: Math.ceil(count / mostAcross)
    readonly property int across: Math.ceil(count / rows)
    readonly property int tileWidth: Math.floor((width + Theme.gap) / across) - Theme.gap
    readonly property int wordsHeight: {
        let most = 0;
        for (let index = 0; index < tiles.made; ++index)
            most = Math.max(most, tiles.itemAt(index)?.implicitHeight ?? 0);
        return Math.ceil(most);
    }
    readonly property int largeRows: isLarge ? rows : 0
    readonly property int tileHeight: Math.max(wordsHeight, isLarge ? largeHeight : leastHeight)
    // Its height, but for its large tiles.
    readonly property real fixedHeight: (face.heading ? heading.height + spacing : 0) + (rows - 1) * Theme.gap
                                        + (isLarge ? 0 : rows * Math.max(wordsHeight, leastHeight))

    spacing: 4

    Caption {
        id: heading
        x: 4
        width: root.width - 8
        visible: text !== ""
        text: root.face.heading
    }

    // Not a GridLayout, which in Qt 6.4 crashes when a Repeater takes items out of it.
    Grid {
        columns: root.across
        spacing: Theme.gap

        Repeater {
            id: tiles

            property int made: 0

            model: root.face.tiles
            onItemAdded: ++made
            onItemRemoved: --made

            MarshalTile {
                width: root.tileWidth
                height: root.tileHeight
                size: Viewport.compact ? 18 : !root.isLarge ? 20 : root.tileWidth > 360 ? 28 : 24
                stacked: root.isMenu && root.isLarge && !Viewport.compact
            }
        }
    }
}
