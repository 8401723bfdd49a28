import QtQuick
import LayOn

// A few characters on a square: a route's letter in the middle, a portal's tally or an attack's damage at the foot.
Rectangle {
    id: root

    required property TokenFace face
    required property BoardGrid grid
    readonly property bool isLetter: face.use === TokenFace.Letter

    objectName: `tag-${face.drawing}`
    x: grid.xOf(face.square) + (face.use === TokenFace.Tally ? 0 : (grid.cell - width) / 2)
    y: grid.yOf(face.square) + (grid.cell - height) / (isLetter ? 2 : 1)
    width: isLetter ? height : label.implicitWidth + 8
    height: isLetter ? 32 : 20
    radius: isLetter ? 16 : 4
    color: face.use === TokenFace.Damage ? Theme.alarm : Theme.ink
    border.color: Theme.ivory
    border.width: isLetter ? 2 : 1

    PlainLabel {
        id: label
        anchors.centerIn: parent
        text: root.face.text
        size: root.isLetter ? 18 : 14
        heavy: true
        color: Theme.white
    }
}
