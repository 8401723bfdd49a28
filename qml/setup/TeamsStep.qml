pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A card for each team. On a tablet they share the room, and on a phone each is as high as it needs.
ScrollColumn {
    id: root

    required property SetupController setup

    objectName: "teamCards"

    SwapSidesButton {
        width: parent.width
        visible: Viewport.compact
        setup: root.setup
    }

    Grid {
        id: cards
        columns: Viewport.portrait ? 1 : 2
        spacing: Theme.margin

        Repeater {
            model: [root.setup.white, root.setup.black]

            TeamCard {
                required property TeamForm modelData

                width: (root.innerWidth + cards.spacing) / cards.columns - cards.spacing
                height: Viewport.compact ? implicitHeight : Viewport.portrait ? (root.height - cards.spacing) / 2 : root.height
                form: modelData
            }
        }
    }
}
