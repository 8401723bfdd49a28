pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The app's name, over the board of the match that it offers.
Rectangle {
    id: root

    required property HomeController home
    readonly property int inset: Viewport.compact ? 16 : 28

    radius: Theme.primaryRadius
    color: Theme.head

    Lozenges {
        anchors.fill: parent
        radius: root.radius
        opacity: 0.5
    }

    Art {
        id: crest
        x: root.inset - Theme.gap
        y: root.inset - Theme.gap
        width: Viewport.compact ? 68 : 112
        height: width
        path: "icon"
        color: "#C8962A"
    }

    Column {
        anchors.left: crest.right
        anchors.leftMargin: Theme.padding
        anchors.verticalCenter: crest.verticalCenter
        anchors.verticalCenterOffset: -Theme.gap
        spacing: Viewport.compact ? -6 : -12

        PlainLabel {
            text: qsTr("Lay On")
            size: Viewport.compact ? 42 : 76
            serif: true
            bold: true
            color: Theme.ivory
        }

        Caption {
            text: qsTr("The marshal's app for live chess")
            size: Viewport.compact ? 14 : 16
            font.capitalization: Viewport.compact ? Font.MixedCase : Font.AllUppercase
            font.letterSpacing: Theme.tracking * size
            color: Theme.gold
        }
    }

    Lazy {
        id: advice
        x: Theme.margin
        y: crest.y + crest.height + (active ? Theme.margin : 0)
        width: root.width - 2 * x
        height: Math.min(implicitHeight, words.y - y - Theme.gap)
        active: App.browser.present
        component: BrowserAdvice {
            home: root.home
        }
    }

    MiniBoard {
        id: board

        readonly property real room: words.y - advice.y - advice.height

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(advice.y + advice.height + (room - height) / 2)
        square: Math.max(0, Math.floor(Math.min(root.width - 2 * root.inset, room - Theme.padding) / 8.4))
        visible: square >= 16
        color: Theme.gold
        spots: root.home.spots
    }

    Column {
        id: words
        objectName: "offeredMatch"
        x: root.inset
        y: root.height - height - Theme.padding
        width: root.width - 2 * x
        height: visible ? implicitHeight : 0
        visible: root.home.matchId !== ""

        NameLabel {
            width: parent.width
            name: root.home.heading
            size: 28
            maximumLineCount: 1
            color: Theme.ivory
            horizontalAlignment: Text.AlignHCenter
        }

        NameLabel {
            width: parent.width
            text: `${root.home.standing} · ${root.home.particulars}`
            size: 16
            leastSize: 15
            serif: false
            bold: false
            lineHeight: 1
            color: Theme.ivory
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
