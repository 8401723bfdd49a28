import QtQuick
import LayOn

// What a ruling would replace or unsettle, before it is made.
Sheet {
    id: root

    required property TournamentController desk

    objectName: "upsetSheet"
    title: qsTr("Before you do")

    ScrollColumn {
        objectName: "upsets"
        width: parent.width
        height: foot.y - Theme.gap
        widest: 960

        PlainLabel {
            width: parent.width
            text: root.desk.proposal
            size: Viewport.compact ? 22 : 32
            serif: true
            bold: true
        }

        PlainLabel {
            width: parent.width
            text: root.desk.warning
            size: 20
            lineHeight: 1.15
        }

        PlainLabel {
            width: parent.width
            text: qsTr("Every match that was played stays in the archive.")
            quiet: true
        }
    }

    RosterFoot {
        id: foot
        anchors.bottom: parent.bottom
        width: parent.width
        name: "confirmRuling"
        text: qsTr("Go ahead")
        iconName: "check"
        onClicked: root.desk.confirm()
    }
}
