import QtQuick
import LayOn

// LAY ON, RESUME and their like: as large as the words allow.
AnswerButton {
    id: root

    readonly property bool isLow: height < 100
    readonly property int size: Math.max(isLow ? 18 : 24, Math.min(isLow ? (face.note ? 24 : 36) : face.note ? 48 : 60, 60 * (width - (isLow ? 20 : 48)) / (ruler.advanceWidth + 76)))

    primary: true

    TextMetrics {
        id: ruler
        font.family: Theme.sans
        font.pixelSize: 60
        font.weight: Font.ExtraBold
        font.hintingPreference: Font.PreferNoHinting
        text: root.face.label
    }

    Row {
        id: words
        anchors.centerIn: parent
        anchors.verticalCenterOffset: !root.face.note ? 0 : root.isLow ? -11 : -14
        spacing: root.size / 4

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: root.face.icon
            size: root.size
            color: root.ink
        }

        PlainLabel {
            text: root.face.label
            size: root.size
            heavy: true
            color: root.ink
            Accessible.ignored: true
        }
    }

    NameLine {
        x: Theme.margin
        y: words.y + words.height - 2
        width: parent.width - 2 * x
        height: root.isLow ? 24 : 30
        size: root.isLow ? 18 : 22
        name: root.face.note
        color: root.ink
        horizontalAlignment: Text.AlignHCenter
    }
}
