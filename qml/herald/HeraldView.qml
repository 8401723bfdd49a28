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

    property bool wantsTournament: false
    readonly property bool showsTournament: display.hasTournament && (wantsTournament || !display.hasMatch)
    readonly property bool showsCall: display.hasMatch && !showsTournament

    signal dismissed

    color: Theme.ground

    Blocker {
        anchors.fill: parent
    }

    PlainLabel {
        anchors.centerIn: parent
        visible: !root.display.hasMatch && !root.showsTournament
        text: qsTr("No match is on the field.")
        size: root.compact ? 28 : 40
        serif: true
    }

    Item {
        id: page
        anchors.fill: parent
        anchors.margins: root.margin

        Lazy {
            anchors.fill: parent
            component: root.showsTournament ? tournamentPage : !root.display.hasMatch ? null : root.compact ? phonePage : tabletPage
        }

        Row {
            x: page.width - width
            y: page.height - height
            spacing: Theme.gap

            BigButton {
                objectName: "heraldTournament"
                visible: root.display.hasTournament && root.display.hasMatch
                text: root.showsTournament ? qsTr("The match") : qsTr("The tournament")
                iconName: root.showsTournament ? "swords" : "crown"
                iconOnly: !root.showsTournament
                onClicked: root.wantsTournament = !root.wantsTournament
            }

            BigButton {
                objectName: "heraldCeremony"
                width: root.display.hasTournament ? 164 : 228
                visible: root.showsCall
                text: root.display.verse > 0 ? qsTr("Back to the call") : root.display.over ? qsTr("Closing") : qsTr("Introductions")
                onClicked: root.display.showVerse(root.display.verse > 0 ? 0 : 1)
            }

            BigButton {
                objectName: "heraldSmaller"
                visible: root.showsCall
                text: qsTr("Smaller text")
                iconName: "minus"
                iconOnly: true
                onClicked: root.crySize = Math.max(32, root.crySize - 12)
            }

            BigButton {
                objectName: "heraldLarger"
                visible: root.showsCall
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
        id: tournamentPage

        Item {
            ProgrammeView {
                width: parent.width
                height: parent.height - Theme.target - Theme.gap
                programme: root.display.programme
                isHeralds: true
            }

            NameLine {
                y: parent.height - height
                width: parent.width - 240
                height: Theme.target
                name: root.display.programme.title
                size: root.compact ? 22 : 32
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
