import QtQuick
import LayOn

// On the home screen, in a browser: an update that waits, and whether the archive is safe.
ScrollColumn {
    id: root

    required property HomeController home
    property bool backupDue: home.isBackupDue()
    readonly property ExportController exporter: ExportController {
        onBackedUp: root.backupDue = false
    }

    objectName: "advice"

    SettingRow {
        objectName: "updateAdvice"
        width: parent.width
        visible: App.browser.hasUpdate && !root.home.unfinished
        tinted: true
        title: qsTr("A new version is ready")
        detail: qsTr("Nothing changes until you take it. The archive stays.")

        BigButton {
            objectName: "takeUpdate"
            text: qsTr("Update")
            iconName: "redo"
            onClicked: App.browser.updateWanted()
        }
    }

    SettingRow {
        objectName: "backupAdvice"
        width: parent.width
        visible: root.backupDue || App.browser.mayEraseStorage || root.exporter.savedName !== ""
        tinted: root.backupDue
        title: root.exporter.isBusy ? qsTr("Saving… %1% done").arg(root.exporter.percent)
             : root.exporter.savedName ? qsTr("The backup has gone to the downloads")
             : root.backupDue ? qsTr("Back up after the event") : qsTr("This browser may erase the archive")
        detail: root.exporter.problem ? root.exporter.problem
              : root.exporter.savedName ? qsTr("Check that it is there, and keep a copy off this device. It is private.")
              : !App.browser.mayEraseStorage ? qsTr("The latest matches are in this browser and nowhere else.")
              : root.backupDue ? qsTr("The latest matches are only in this browser, which may erase them.")
              : qsTr("It has not promised to keep it. Add Lay On to the home screen, and back up after each event.")

        BigButton {
            objectName: "backUpNow"
            visible: root.exporter.savedName === ""
            text: qsTr("Back up")
            iconName: "export"
            onClicked: root.exporter.backUp()
        }

        BigButton {
            objectName: "shareBackup"
            visible: root.exporter.savedName !== "" && App.browser.canShareFiles
            text: qsTr("Share…")
            iconName: "export"
            onClicked: App.browser.shareWanted(root.exporter.savedName)
        }
    }
}
