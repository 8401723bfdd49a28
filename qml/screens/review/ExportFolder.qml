pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import LayOn

// Where an exporter saves, and what it last saved or why it could not.
Card {
    id: root

    required property Exporter exporter

    readonly property string progress: exporter.percent > 0 ? qsTr("Saving… %1% done").arg(exporter.percent) : qsTr("Saving…")
    readonly property string news: exporter.isBusy ? progress
                                 : exporter.savedName ? qsTr("Saved: %1").arg(exporter.savedName) : exporter.problem
    // Made when it is first wanted.
    property FolderDialog picker

    objectName: "exportFolder"
    implicitHeight: Math.max(88, words.height + 2 * Theme.margin)
    tinted: news !== ""

    Component {
        id: dialog

        FolderDialog {
            title: qsTr("Choose a folder")
            onAccepted: root.exporter.chooseFolder(selectedFolder)
        }
    }

    Column {
        id: words
        x: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - Theme.gap

        PlainLabel {
            objectName: "exportNews"
            width: parent.width
            text: root.news || qsTr("Files are saved in this folder")
            bold: true
            color: root.exporter.problem ? Theme.alarmText : Theme.text
            Accessible.role: Accessible.AlertMessage
        }

        PlainLabel {
            width: parent.width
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
            visible: /\.(pdf|html|csv)$/.test(root.exporter.savedName)
            text: qsTr("Open")
            onClicked: Qt.openUrlExternally(root.exporter.savedFile)
        }

        BigButton {
            objectName: "chooseFolder"
            text: qsTr("Folder…")
            onClicked: {
                root.picker = root.picker ?? dialog.createObject(root) as FolderDialog;
                root.picker.open();
            }
        }
    }
}
