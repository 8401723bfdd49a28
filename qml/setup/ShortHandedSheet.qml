import QtQuick
import LayOn

// 1.4 What a short-handed team may do.
Sheet {
    id: root

    required property SetupController setup
    readonly property real choiceHeight: Math.floor((choices.height - 2 * Theme.gap - (unplaced.visible ? unplaced.height + Theme.gap : 0)) / 3)

    objectName: "shortHanded"
    title: qsTr("Pieces with no fighter")
    subtitle: qsTr("%1 for %2, and %3 for %4.").arg(setup.white.unnamed).arg(setup.white.shownName)
                                              .arg(setup.black.unnamed).arg(setup.black.shownName)

    ScrollColumn {
        id: choices
        objectName: "shortHandedWays"
        anchors.fill: parent

        InlineNotice {
            id: unplaced

            readonly property int count: root.setup.lineup.unplacedFighters()

            objectName: "unplaced"
            width: parent.width
            text: Array.from([root.setup.lineup.passedOver(),
                   count > 0 ? qsTr("Fighters on the roster who have no piece yet: %1. Close this to place them first.").arg(count) : ""
                  ]).filter(line => line !== "").join("\n")
        }

        BigButton {
            objectName: "leaveOut"
            width: parent.width
            leastHeight: Math.max(Theme.target, root.choiceHeight)
            visible: GameCatalog.game(root.setup.match.game).hasAbsentees
            text: qsTr("Leave them out")
            size: Viewport.compact ? 24 : 36
            detailSize: Viewport.compact ? 16 : 20
            detail: qsTr("They start absent, and can be brought in when someone arrives. A King always plays.")
            onClicked: {
                root.setup.lineup.leaveOutUnnamed();
                root.dismiss();
            }
        }

        BigButton {
            objectName: "doubleUp"
            width: parent.width
            leastHeight: Math.max(Theme.target, root.choiceHeight)
            text: qsTr("Double up")
            size: Viewport.compact ? 24 : 36
            detailSize: Viewport.compact ? 16 : 20
            detail: qsTr("Some of each team's fighters play more than one piece.")
            onClicked: {
                root.setup.lineup.doubleUp();
                root.dismiss();
            }
        }

        BigButton {
            objectName: "leaveUnnamed"
            width: parent.width
            leastHeight: Math.max(Theme.target, root.choiceHeight)
            text: qsTr("Leave them unnamed")
            size: Viewport.compact ? 24 : 36
            detailSize: Viewport.compact ? 16 : 20
            detail: qsTr("Unnamed pieces can play, and be named during the match.")
            onClicked: root.dismiss()
        }
    }
}
