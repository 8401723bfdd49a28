import QtQuick
import LayOn

// Asks before making a new match from the moment that is showing.
Sheet {
    id: root

    required property ReviewController review

    objectName: "playOnSheet"
    title: qsTr("Play on from here")
    subtitle: qsTr("Turn %1, at %2").arg(review.turn).arg(review.time)

    ScrollColumn {
        objectName: "playOnParts"
        anchors.fill: parent
        widest: 720
        spacing: Theme.padding

        BoardView {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Viewport.compact ? 340 : 420
            visible: !Viewport.low
            height: width
            board: root.review.board
        }

        PlainLabel {
            width: parent.width
            text: qsTr("A new match goes on the field, with everything up to this moment. This one is left as it is. What the two share counts once in the figures. Each keeps its own result.")
            size: 20
        }

        BigButton {
            objectName: "confirmPlayOn"
            width: parent.width
            primary: true
            text: qsTr("Play on")
            closed: root.review.isOver
            reason: qsTr("The match is over here: step back first")
            onClicked: root.review.playOn()
        }
    }
}
