import QtQuick
import LayOn

Grid {
    id: root

    required property SetupController setup
    readonly property real cardWidth: (width + spacing) / columns - spacing
    readonly property real cardHeight: Viewport.portrait ? (height - spacing) / 2 : height

    columns: Viewport.portrait ? 1 : 2
    spacing: Theme.margin

    TeamCard {
        width: root.cardWidth
        height: root.cardHeight
        form: root.setup.white
    }

    TeamCard {
        width: root.cardWidth
        height: root.cardHeight
        form: root.setup.black
    }
}
