pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// What is meant by putting someone on a second piece.
Sheet {
    id: root

    required property LineupForm form
    readonly property lineupPlace first: form.clash
    readonly property lineupPlace second: form.marked

    function settle(how: int) {
        root.form.settleClash(how);
        root.dismiss();
    }

    objectName: "clashSheet"
    title: qsTr("They already play %1").arg(first.label)
    subtitle: first.fighter

    component Way: BigButton {
        width: parent.width
        leastHeight: Theme.primaryTarget
        size: 24
        detailSize: 16
    }

    ScrollColumn {
        objectName: "clashWays"
        anchors.fill: parent

        Way {
            objectName: "clash-move"
            text: qsTr("Move")
            detail: qsTr("They play %1, and %2 is left open").arg(root.second.label).arg(root.first.label)
            onClicked: root.settle(LineupForm.Move)
        }

        Way {
            objectName: "clash-swap"
            text: qsTr("Swap")
            detail: qsTr("%1 goes to %2").arg(root.second.fighter).arg(root.first.label)
            closed: root.second.fighter === ""
            reason: qsTr("Nobody plays %1 yet").arg(root.second.label)
            onClicked: root.settle(LineupForm.Swap)
        }

        Way {
            objectName: "clash-both"
            text: qsTr("Play both")
            detail: qsTr("For a short-handed team")
            onClicked: root.settle(LineupForm.PlayBoth)
        }
    }
}
