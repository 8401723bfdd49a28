import QtQuick
import LayOn

// A pairing: where and when, who, and how it stands. On its field it has a button to start it.
Card {
    id: root

    required property listingRow row
    property bool tappable: false
    property bool isOnField: false

    readonly property bool leads: tappable && isOnField && (row.progress === ProgrammeFace.Ready || row.progress === ProgrammeFace.InPlay)

    signal tapped
    signal takenUp

    implicitHeight: Math.max(words.height + 2 * Theme.margin, leads ? 112 : Theme.target)
    tinted: row.progress === ProgrammeFace.Disputed

    Column {
        id: words
        x: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        width: (root.leads ? lead.x : root.width) - x - Theme.gap

        PlainLabel {
            width: parent.width
            text: root.row.heading
            size: 15
            bold: true
            quiet: true
        }

        PlainLabel {
            width: parent.width
            text: root.row.meeting
            size: root.isOnField && !Viewport.compact ? 24 : 20
            serif: true
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: Array.of(root.row.news, root.row.next).filter(Boolean).join("\n")
            size: 16
        }
    }

    Tappable {
        objectName: `${root.objectName}-${root.row.pairing + 1}`
        width: words.x + words.width
        height: root.height
        visible: root.tappable
        text: `${root.row.heading}. ${root.row.meeting}`
        onClicked: root.tapped()
    }

    BigButton {
        id: lead
        objectName: `takeUp-${root.row.pairing + 1}`
        x: root.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Viewport.compact ? 116 : 140
        height: 96
        visible: root.leads
        primary: true
        text: root.row.progress === ProgrammeFace.InPlay ? qsTr("Go on") : qsTr("Start")
        size: 24
        Accessible.description: root.row.meeting
        onClicked: root.takenUp()
    }
}
