pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A page's tiles, section by section. The large ones grow to fill the room, and any tile grows to hold its words.
ScrollColumn {
    id: root

    required property MarshalController desk
    readonly property int mostLargeHeight: 200

    // How high each row of large tiles can be before the page would scroll.
    readonly property int largeHeight: {
        let room = height + spacing;
        let rows = 0;
        for (let index = 0; index < sections.made; ++index) {
            const section = sections.itemAt(index) as MarshalSection;
            room -= (section?.fixedHeight ?? 0) + spacing;
            rows += section?.largeRows ?? 0;
        }
        return Math.max(Theme.target + Theme.padding, Math.min(mostLargeHeight, Math.floor(room / Math.max(1, rows))));
    }

    objectName: "marshal-tiles"
    spacing: Theme.margin

    Connections {
        target: root.desk

        function onTurned() {
            root.view.contentY = 0;
        }
    }

    Repeater {
        id: sections

        property int made: 0

        model: root.desk.page.sections
        onItemAdded: ++made
        onItemRemoved: --made

        MarshalSection {
            width: root.innerWidth
            largeHeight: root.largeHeight
            isMenu: root.desk.page.part === MarshalPageFace.Menu
        }
    }
}
