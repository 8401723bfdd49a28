pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's display, for the marshal's tablet or a window of its own. Nothing in the match can be changed from it.
Rectangle {
    id: root

    property int crySize: 56
    property int margin: Theme.margin
    readonly property HeraldController display: HeraldController {
        whiteInk: Theme.asText(white)
        blackInk: Theme.asText(black)
    }

    // By its own size, since its window may not be the marshal's.
    readonly property bool compact: Math.min(width, height) < 620 || Math.max(width, height) < 1100

    signal dismissed

    color: Theme.ground

    Blocker {
        anchors.fill: parent
    }

    PlainLabel {
        anchors.centerIn: parent
        visible: !root.display.hasMatch
        text: qsTr("No match is on the field.")
        size: root.compact ? 28 : 40
        serif: true
    }

    Item {
        id: page
        anchors.fill: parent
        anchors.margins: root.margin
        visible: root.display.hasMatch

        Lazy {
            anchors.fill: parent
            component: root.compact ? phonePage : tabletPage
        }

        Row {
            x: page.width - width
            y: page.height - height
            spacing: Theme.gap

            BigButton {
                objectName: "heraldCeremony"
                width: 228
                text: root.display.verse > 0 ? qsTr("Back to the call") : root.display.over ? qsTr("Closing") : qsTr("Introductions")
                onClicked: root.display.showVerse(root.display.verse > 0 ? 0 : 1)
            }

            BigButton {
                objectName: "heraldSmaller"
                text: qsTr("Smaller text")
                iconName: "minus"
                iconOnly: true
                onClicked: root.crySize = Math.max(32, root.crySize - 12)
            }

            BigButton {
                objectName: "heraldLarger"
                text: qsTr("Larger text")
                iconName: "plus"
                iconOnly: true
                onClicked: root.crySize = Math.min(104, root.crySize + 12)
            }

            BigButton {
                objectName: "heraldView-close"
                text: qsTr("Close")
                iconName: "close"
                iconOnly: true
                onClicked: root.dismissed()
            }
        }
    }

    Component {
        id: tabletPage

        HeraldTabletPage {
            display: root.display
            crySize: root.crySize
        }
    }

    Component {
        id: phonePage

        HeraldPhonePage {
            display: root.display
            crySize: root.crySize
        }
    }
}
