pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// On a phone, a tap on a place opens the people in a sheet.
ScrollColumn {
    id: root

    required property SetupController setup

    signal sheetWanted(name: string)

    objectName: "places"

    LineupTools {
        width: parent.width
        setup: root.setup
        forMarkedPlace: false
        onSheetWanted: name => root.sheetWanted(name)
    }

    LineupHead {
        width: parent.width
        setup: root.setup
        onOfficeMarked: root.sheetWanted("place")
    }

    Grid {
        id: places
        columns: Viewport.narrow ? 4 : 8
        rowSpacing: 4

        Repeater {
            model: root.setup.lineup.places

            LineupCell {
                required property lineupPlace modelData

                width: Math.floor(root.innerWidth / places.columns)
                height: 128
                place: modelData
                onClicked: {
                    root.setup.lineup.mark(place.key);
                    root.sheetWanted("place");
                }
            }
        }
    }
}
