import QtQuick
import LayOn

// One kind of thing on the board. When an item comes or goes, Qt paints all its later siblings again, so each kind has
// a parent of its own.
Item {
    default property alias delegate: recycler.delegate
    property alias faces: recycler.faces
    property alias count: recycler.count

    data: Recycler {
        id: recycler
    }
}
