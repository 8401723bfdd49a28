pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// What is on now, beside the chart, the order of play or the standings. With little room, Now is a tab like those.
Item {
    id: root

    enum Tab { Now, Chart, Order, Places }

    required property ProgrammeFace programme
    // The herald's cannot be tapped, and begins with the summons.
    property bool isHeralds: false
    property int tab: ProgrammeView.Now

    readonly property bool isWide: width >= 1000
    readonly property bool isSplit: isWide || (width >= 700 && height >= 900)
    readonly property int nowAbove: isSplit && !isWide ? Math.round(height * 0.42) : 0
    readonly property int firstTab: isSplit ? ProgrammeView.Chart : ProgrammeView.Now
    readonly property int shownTab: Math.max(tab, firstTab)
    readonly property list<string> tabKeys: ["now", "chart", "order", "places"]
    readonly property list<string> tabLabels: [qsTr("Now"), width < 600 ? qsTr("Draw") : programme.chartTitle,
        width < 600 ? qsTr("Order") : qsTr("Order of play"), width < 600 ? qsTr("Places") : qsTr("Standings")]

    signal pairingTapped(pairing: int)
    signal entrantTapped(entrant: int)
    signal takenUp(pairing: int)

    ScrollColumn {
        id: now
        objectName: "now"
        y: root.isSplit ? 0 : Theme.target + Theme.gap
        width: root.isWide ? Math.round(root.width * 0.38) : root.width
        height: root.nowAbove || root.height - y
        visible: root.isSplit || root.shownTab === ProgrammeView.Now

        SummonsCard {
            width: parent.width
            cry: root.isHeralds ? root.programme.summons : ""
            size: root.isSplit ? 28 : 22
        }

        Repeater {
            model: root.programme.now

            ListingCard {
                objectName: "onField"
                width: now.innerWidth
                tappable: !root.isHeralds
                isOnField: true
                onTapped: root.pairingTapped(row.pairing)
                onTakenUp: root.takenUp(row.pairing)
            }
        }

        PlainLabel {
            width: parent.width
            visible: root.programme.now.count === 0 && root.programme.summons === ""
            padding: Theme.gap
            text: qsTr("This field has nothing left to play. Its results go to the organiser in a file.")
            size: 20
        }

        SummonsCard {
            width: parent.width
            cry: root.isHeralds ? "" : root.programme.summons
            size: root.programme.now.count > 0 ? 18 : 28
        }
    }

    SegmentedSwitch {
        id: tabs
        objectName: "programmeTab"
        x: root.isWide ? now.width + Theme.margin : 0
        y: root.nowAbove > 0 ? root.nowAbove + Theme.margin : 0
        width: root.width - x
        keys: Array.from(root.tabKeys).slice(root.firstTab)
        labels: Array.from(root.tabLabels).slice(root.firstTab)
        current: root.shownTab - root.firstTab
        onChosen: index => root.tab = index + root.firstTab
    }

    Item {
        id: body
        x: tabs.x
        y: tabs.y + Theme.target + Theme.gap
        width: tabs.width
        height: root.height - y

        ChartView {
            anchors.fill: parent
            visible: root.shownTab === ProgrammeView.Chart
            programme: root.programme
            tappable: !root.isHeralds
            onTapped: pairing => root.pairingTapped(pairing)
        }

        ScrollList {
            objectName: "order"
            anchors.fill: parent
            visible: root.shownTab === ProgrammeView.Order
            spacing: Theme.gap
            model: root.programme.order
            delegate: ListingCard {
                objectName: "listing"
                width: ListView.view.width
                tappable: !root.isHeralds
                onTapped: root.pairingTapped(row.pairing)
            }
        }

        ScrollList {
            objectName: "places"
            anchors.fill: parent
            visible: root.shownTab === ProgrammeView.Places
            spacing: Theme.gap
            model: root.programme.places
            delegate: PlaceCard {
                width: ListView.view.width
                tappable: !root.isHeralds
                onTapped: root.entrantTapped(row.entrant)
            }
        }
    }
}
