import QtQuick
import LayOn

// Who won and how, in the winner's colour.
Card {
    id: root

    required property MatchDigest digest


    objectName: "result"
    height: Theme.target
    color: digest.winner.field
    border.width: 0

    Lozenges {
        anchors.fill: parent
    }

    TeamShield {
        id: shield
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        worn: root.digest.winner
        size: worn.present ? 44 : Theme.gap
        plate: false
    }

    NameLabel {
        anchors.left: shield.right
        anchors.right: reason.left
        anchors.margins: 4
        height: root.height
        name: root.digest.result
        size: 24
        color: Theme.textOn(root.digest.winner)
    }

    NameLabel {
        id: reason
        x: root.width - width - Theme.margin
        width: 130
        height: root.height
        text: root.digest.reason
        serif: false
        size: 15
        leastSize: 14
        lineHeight: 1
        color: Theme.textOn(root.digest.winner)
        horizontalAlignment: Text.AlignRight
    }
}
