import QtQuick
import LayOn

// A piece on its team's colour, who plays it, and what the question says of it. Its lines go below, or at its side.
Card {
    id: root

    required property CardFace face

    readonly property int lineCount: face.lines.count
    readonly property bool linesAtSide: width > 600 && lineCount > 0
    readonly property int linesHeight: linesAtSide ? 0 : Math.max(0, Math.min(lineCount * 52, height - (face.markup ? 120 : 92)))
    readonly property real headHeight: height - linesHeight
    readonly property real headWidth: linesAtSide ? width / 2 : width
    readonly property bool isLow: headHeight < 100
    readonly property bool isGrand: headHeight >= 190
    readonly property bool isCramped: headHeight < 140 && face.winsNeeded > 0
    readonly property real wordsX: band.width + (isCramped ? 10 : 14)
    readonly property real wordsWidth: headWidth - wordsX - 10
    // A low card has room for its text only beside the name.
    readonly property bool textAtSide: isLow && width > 600 && face.markup !== ""
    readonly property real nameHeight: {
        const isLong = face.name.length > (isGrand ? 19 : 26);
        if (isGrand)
            return isLong ? 72 : 46;
        return isLong && headHeight >= (face.markup ? 156 : 92) ? 52 : isCramped ? 30 : 35;
    }
    readonly property real textHeight: !face.markup || isLow ? 0 : headHeight - nameHeight - (isCramped ? 28 : 36)

    EdgeBand {
        id: band
        width: root.isCramped ? 56 : root.width < 400 ? 76 : 92
        height: root.headHeight
        color: root.face.piece.livery.field

        Rectangle {
            y: parent.height - height
            width: parent.width
            height: Theme.radius
            visible: root.linesHeight > 0
            color: parent.color
        }

        PieceImage {
            anchors.centerIn: parent
            piece: root.face.piece
            size: Math.min(band.width - 10, band.height - 12, 72)
            plate: true
            roundPlate: true
        }
    }

    NameLine {
        id: caption
        x: root.wordsX
        y: Math.max(4, Math.round((root.headHeight - 24 - root.nameHeight - (root.textHeight > 0 ? words.contentHeight : -4)) / 2))
        width: root.wordsWidth - (needs.visible ? needs.width + 4 : 0)
        height: 20
        text: root.face.capitals
        serif: false
        quiet: true
        size: 14
        leastSize: 14
        font.letterSpacing: Theme.tracking * size
    }

    Row {
        id: needs
        x: root.headWidth - width - 10
        anchors.verticalCenter: caption.verticalCenter
        visible: root.face.winsNeeded > 0
        spacing: 5

        PlainLabel {
            text: qsTr("needs %1").arg(root.face.winsNeeded)
            size: 14
            bold: true
        }

        Pips {
            anchors.verticalCenter: parent.verticalCenter
            count: root.face.winsNeeded
        }
    }

    NameBlock {
        id: fighter
        x: root.wordsX
        y: caption.y + caption.height
        width: root.textAtSide ? root.wordsWidth / 2 : root.wordsWidth
        height: root.nameHeight
        name: root.face.name
        size: root.isGrand ? 32 : 25
    }

    Rectangle {
        x: root.wordsX
        y: fighter.y + fighter.height
        width: root.wordsWidth
        height: 1
        visible: root.textHeight > 60 && !root.isCramped
        color: Theme.hairline
        antialiasing: true
    }

    MarkupLabel {
        id: words
        x: root.textAtSide ? fighter.x + fighter.width + Theme.gap : root.wordsX
        y: root.textAtSide ? fighter.y : fighter.y + fighter.height + (root.isCramped ? 0 : 5)
        width: root.textAtSide ? fighter.width - Theme.gap : root.wordsWidth
        height: root.textAtSide ? fighter.height : root.textHeight
        visible: height > 0
        text: root.face.markup
        size: root.isGrand ? 22 : 18
        lineHeight: root.isCramped ? 0.92 : 1
        verticalAlignment: root.textAtSide ? Text.AlignVCenter : Text.AlignTop
    }

    Rectangle {
        x: list.x
        y: list.y
        width: root.linesAtSide ? 1 : root.width
        height: root.linesAtSide ? root.height : 1
        visible: root.lineCount > 0
        color: Theme.hairline
        antialiasing: true
    }

    LineList {
        id: list
        x: root.linesAtSide ? root.headWidth : 0
        y: root.linesAtSide ? 0 : root.headHeight
        width: root.width - x
        height: root.height - y
        lines: root.face.lines
        ruled: true
    }
}
