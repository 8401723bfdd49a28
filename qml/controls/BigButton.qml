import QtQuick
import LayOn

// The usual button: an icon, a label and a line of detail. A closed one shows its reason as the detail.
RaisedButton {
    id: root

    property string iconName
    property string detail
    property string reason
    property int size: !primary ? 18 : Viewport.compact ? 26 : 36
    property int detailSize: primary && !Viewport.compact ? 18 : 14
    // With only the icon showing, `text` is still the accessible name.
    property bool iconOnly: false
    property bool iconAfter: false
    // It grows past this to hold its words.
    property int leastHeight: primary ? Theme.primaryTarget : Theme.target
    readonly property string shownDetail: closed && reason ? reason : detail
    readonly property int iconRoom: iconName ? icon.size + (iconOnly ? 0 : Math.round(size / 2)) : 0

    implicitWidth: iconOnly ? Theme.target : Math.max(Theme.target, words.wanted + iconRoom + 2 * Theme.padding + 4)
    implicitHeight: iconOnly ? leastHeight : Math.max(leastHeight, Math.ceil(words.height) + foot + 10)
    Accessible.description: shownDetail

    Icon {
        id: icon
        x: root.iconAfter ? words.x + words.width + root.iconRoom - width : words.x - root.iconRoom
        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        size: root.iconOnly ? 26 : Math.max(22, root.size)
        color: root.ink
    }

    Column {
        id: words

        readonly property int wanted: Math.ceil(Math.max(labelRuler.advanceWidth, detailRuler.advanceWidth)) + 2
        readonly property int alignment: root.iconName ? Text.AlignLeft : Text.AlignHCenter

        x: Math.round((parent.width - width + (root.iconAfter ? -root.iconRoom : root.iconRoom)) / 2)
        anchors.verticalCenter: parent.verticalCenter
        width: root.iconOnly ? 0 : Math.min(wanted, parent.width - root.iconRoom - 2 * Theme.gap)
        visible: !root.iconOnly

        PlainLabel {
            id: label
            width: parent.width
            text: root.text
            size: root.size
            bold: true
            heavy: root.primary
            color: root.ink
            horizontalAlignment: words.alignment
            Accessible.ignored: true
        }

        PlainLabel {
            id: detailLabel
            width: parent.width
            visible: text !== ""
            text: root.shownDetail
            size: root.detailSize
            color: root.ink
            horizontalAlignment: words.alignment
            Accessible.ignored: true
        }
    }

    // A wrapped Text's implicit width changes with its width, so the width cannot be taken from it.
    TextMetrics {
        id: labelRuler
        font: label.font
        text: root.text
    }

    TextMetrics {
        id: detailRuler
        font: detailLabel.font
        text: root.shownDetail
    }
}
