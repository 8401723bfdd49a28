import QtQuick
import LayOn

// All that is shown while the archive cannot be opened.
ScreenPage {
    id: root

    function goTo(screen: int) {
        if (screen !== Screens.current)
            Screens.reset(screen, {});
    }

    leavesOnBack: false

    RescueController {
        id: rescue
    }

    Card {
        anchors.centerIn: parent
        width: Math.min(760, root.width - 2 * Theme.margin)
        height: Math.min(root.height - 2 * Theme.margin, column.implicitHeight + 2 * column.x)

        ScrollColumn {
            id: column
            objectName: "refusedWords"
            x: Viewport.compact ? Theme.padding : 32
            y: x
            width: parent.width - 2 * x
            height: parent.height - 2 * x
            spacing: Theme.padding

            Icon {
                name: "warning"
                size: 56
                color: Theme.alarmText
            }

            PlainLabel {
                width: parent.width
                text: qsTr("The archive cannot be opened")
                size: Viewport.compact ? 26 : 36
                bold: true
            }

            PlainLabel {
                objectName: "archiveProblem"
                width: parent.width
                text: App.archiveProblem
                size: 22
            }

            PlainLabel {
                width: parent.width
                text: App.browser.present ? qsTr("Nothing in it has been changed. Clearing this site's data in the browser erases it, and then a backup can be imported.")
                                          : qsTr("Nothing in it has been changed. To use another archive, start Lay On with --archive FILE.")
                quiet: true
            }

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: rescue.notice
                bold: true
                color: Theme.alarmText
            }

            BigButton {
                objectName: "restoreBackup"
                width: parent.width
                leastHeight: 88
                text: qsTr("Open the backup of %1").arg(rescue.backupDate)
                detail: qsTr("The refused file is kept beside it, under another name.")
                visible: rescue.backupDate !== ""
                iconName: "archive"
                onClicked: root.goTo(rescue.restoreBackup())
            }

            BigButton {
                objectName: "tryAgain"
                width: parent.width
                text: qsTr("Try again")
                iconName: "redo"
                onClicked: root.goTo(rescue.tryAgain())
            }
        }
    }
}
