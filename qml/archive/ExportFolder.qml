pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Where an exporter saves, and what it last saved or why it could not.
Card {
    id: root

    required property ExportController exporter

    readonly property string progress: exporter.percent > 0 ? qsTr("Saving… %1% done").arg(exporter.percent) : qsTr("Saving…")
    readonly property string news: exporter.isBusy ? progress
                                 : exporter.hasCopiedLink ? qsTr("The link is copied. Paste it into a message.")
                                 : exporter.savedName ? `${qsTr("Saved: %1").arg(exporter.savedName)}\n${exporter.remark}`.trim() : exporter.problem
    readonly property bool inBrowser: App.browser.present

    objectName: "exportFolder"
    implicitHeight: Math.max(Viewport.compact ? 72 : 88, words.height + 2 * Theme.margin)
    tinted: news !== ""

    FileChooser {
        id: chooser
        title: qsTr("Choose a folder")
        wantsFolder: true
        onChosen: folder => root.exporter.chooseFolder(folder)
    }

    Column {
        id: words
        x: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - Theme.gap

        PlainLabel {
            objectName: "exportNews"
            width: parent.width
            text: root.news || (root.inBrowser ? qsTr("Files go to the browser's downloads") : qsTr("Files are saved in this folder"))
            bold: true
            color: root.exporter.problem ? Theme.alarmText : Theme.text
            Accessible.role: Accessible.AlertMessage
        }

        PlainLabel {
            width: parent.width
            visible: !root.inBrowser
            text: root.exporter.folder
            size: 15
            quiet: true
        }
    }

    Row {
        id: buttons
        x: root.width - width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        BigButton {
            objectName: "openExport"
            visible: !root.inBrowser && root.exporter.isReadable
            text: qsTr("Open")
            onClicked: Qt.openUrlExternally(root.exporter.savedFile)
        }

        BigButton {
            objectName: "chooseFolder"
            visible: !root.inBrowser
            text: qsTr("Folder…")
            onClicked: chooser.open()
        }

        BigButton {
            objectName: "shareExport"
            visible: App.browser.canShareFiles && root.exporter.savedName !== ""
            text: qsTr("Share…")
            iconName: "export"
            onClicked: App.browser.shareWanted(root.exporter.savedName)
        }
    }
}
