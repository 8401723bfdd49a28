import QtQuick
import LayOn

// An answer that is a piece: a prisoner, a kind, or the fighter who gives up.
AnswerButton {
    id: root

    readonly property bool isSmall: height < 72 || width < 240

    FigureImage {
        id: figure
        x: root.isSmall ? 4 : 12
        anchors.verticalCenter: parent.verticalCenter
        figure: root.face.figure
        size: root.isSmall ? 36 : Math.min(root.width < 300 ? 56 : 84, root.height - 20)
        plate: Theme.night
        opacity: root.closed ? 0.5 : 1
    }

    NameLabel {
        id: name
        x: figure.x + figure.width + (root.isSmall ? 2 : 12)
        y: (parent.height - height - note.height) / 2
        width: parent.width - x - 4
        height: root.height < 100 ? 28 : root.face.label.length > 22 ? 56 : 38
        text: root.face.label
        size: root.isSmall ? 22 : 28
        maximumLineCount: height > 38 ? 2 : 1
        color: root.ink
    }

    NameLabel {
        id: note
        x: name.x
        y: name.y + name.height
        width: name.width
        height: !text ? 0 : maximumLineCount * 20
        text: root.face.note
        serif: false
        bold: false
        quiet: true
        size: 15
        leastSize: 14
        lineHeight: 1
        maximumLineCount: root.height < 78 || root.width > 400 ? 1 : 2
        verticalAlignment: Text.AlignTop
    }
}
