pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// What can be done about the pairing or the entrant that was tapped.
Sheet {
    id: root

    required property TournamentController desk

    signal lineupsWanted

    objectName: "rulingSheet"
    title: desk.tapped.heading
    onVisibleChanged: parts.scrollTo(0)

    ScrollColumn {
        id: parts
        objectName: "rulings"
        anchors.fill: parent
        widest: 960

        PlainLabel {
            width: parent.width
            text: root.desk.tapped.meeting
            size: Viewport.compact ? 22 : 32
            serif: true
            bold: true
        }

        PlainLabel {
            width: parent.width
            visible: text !== ""
            text: root.desk.tapped.news
            size: 20
        }

        Row {
            id: ways

            readonly property real share: root.desk.canTakeUp && root.desk.canPrepare ? (parts.innerWidth - spacing) / 2 : parts.innerWidth

            spacing: Theme.gap

            BigButton {
                objectName: "takeUp"
                width: ways.share
                visible: root.desk.canTakeUp
                primary: true
                text: root.desk.tapped.progress === ProgrammeFace.Done ? qsTr("Review")
                    : root.desk.tapped.progress === ProgrammeFace.InPlay ? qsTr("Go on") : qsTr("Start")
                onClicked: root.desk.takeUp(root.desk.tapped.pairing)
            }

            BigButton {
                objectName: "prepare"
                width: ways.share
                leastHeight: Theme.primaryTarget
                visible: root.desk.canPrepare
                text: qsTr("Line-ups")
                detail: qsTr("Prepare them ahead")
                iconName: "people"
                onClicked: root.lineupsWanted()
            }
        }

        EvenGrid {
            id: grid
            width: parts.innerWidth
            topPadding: Theme.gap
            count: columns
            columns: root.desk.offers.length < 2 ? 1 : 2

            Repeater {
                model: root.desk.offers

                BigButton {
                    required property choice modelData

                    objectName: `rule-${modelData.key}`
                    width: grid.cellWidth
                    leastHeight: Viewport.compact ? 72 : 88
                    text: modelData.label
                    detail: modelData.detail
                    size: Viewport.compact ? 18 : 22
                    onClicked: root.desk.accept(modelData.value)
                }
            }
        }
    }
}
