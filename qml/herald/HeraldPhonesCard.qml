import QtQuick
import LayOn

// The switch for the phones' page, and its QR code.
Card {
    id: root

    property bool forCrowd: false
    property int network: 0
    readonly property int networks: HeraldPhones.scriptUrls.length
    readonly property string url: (forCrowd ? HeraldPhones.boardUrls : HeraldPhones.scriptUrls)[network % networks] ?? ""

    // On a narrow card the buttons go under the code.
    readonly property bool stacked: width < 520

    implicitHeight: power.height + (url === "" ? 140 : (stacked ? 280 + Theme.gap + buttons.height : Math.max(240, buttons.height)) + link.height + 2 * Theme.gap)

    Timer {
        interval: 2000
        repeat: true
        triggeredOnStart: true
        running: root.visible && HeraldPhones.on
        onTriggered: HeraldPhones.lookForNetworks()
    }

    SettingRow {
        id: power
        width: root.width
        color: "transparent"
        border.width: 0
        title: qsTr("Phones")
        detail: qsTr("A page to read, on this Wi-Fi or hotspot. It needs no internet.")

        SegmentedSwitch {
            objectName: "phones"
            width: 220
            keys: ["off", "on"]
            labels: [qsTr("Off"), qsTr("On")]
            current: HeraldPhones.on ? 1 : 0
            onChosen: index => HeraldPhones.switchOn(index === 1)
        }
    }

    PlainLabel {
        objectName: "phonesNote"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: power.height / 2
        width: root.width - 6 * Theme.padding
        visible: root.url === ""
        text: HeraldPhones.problem !== "" ? HeraldPhones.problem
            : HeraldPhones.on ? qsTr("This device is on no network. Join a Wi-Fi network or start a hotspot, and the QR code will appear.")
            : qsTr("Switch it on to show a QR code. Anyone who scans it can follow the match, and can change nothing.")
        color: HeraldPhones.problem !== "" ? Theme.alarmText : Theme.quietText
        horizontalAlignment: Text.AlignHCenter
    }

    Item {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: power.height
        visible: root.url !== ""

        Image {
            id: code
            objectName: "phonesCode"
            x: root.stacked ? (parent.width - width) / 2 : 0
            width: root.stacked ? 280 : Math.min(parent.width - 220, link.y - Theme.gap)
            height: width
            source: HeraldPhones.qrCodeOf(root.url)
            smooth: false
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The QR code of the page")
        }

        Grid {
            id: buttons

            readonly property real cell: (width + spacing) / columns - spacing

            x: parent.width - width
            y: root.stacked ? code.height + Theme.gap : 0
            width: root.stacked ? parent.width : 208
            columns: root.stacked ? 2 : 1
            spacing: Theme.gap

            BigButton {
                objectName: "phones-script"
                width: buttons.cell
                height: 72
                text: qsTr("Script")
                detail: qsTr("for the herald")
                selected: !root.forCrowd
                Accessible.checkable: true
                onClicked: root.forCrowd = false
            }

            BigButton {
                objectName: "phones-board"
                width: buttons.cell
                height: 72
                text: qsTr("Board")
                detail: qsTr("for the crowd")
                selected: root.forCrowd
                Accessible.checkable: true
                onClicked: root.forCrowd = true
            }

            BigButton {
                objectName: "phonesNetwork"
                width: buttons.cell
                visible: root.networks > 1
                text: qsTr("Other network")
                onClicked: ++root.network
            }

            BigButton {
                id: newLink

                property bool asking: false

                objectName: "phonesNewLink"
                width: buttons.cell
                height: 72
                text: asking ? qsTr("Change it") : qsTr("New link…")
                detail: asking ? qsTr("all must scan again") : qsTr("shuts out every phone")
                onClicked: {
                    if (newLink.asking)
                        HeraldPhones.changeLink();
                    newLink.asking = !newLink.asking;
                    Taps.guard();
                }
            }
        }

        PlainLabel {
            id: link
            objectName: "phonesUrl"
            y: parent.height - height
            width: parent.width
            text: root.url
            size: 17
        }
    }
}
