pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import LayOn

// Matches in from a file or another tablet, and the whole archive out.
Sheet {
    id: root

    readonly property Exporter exporter: Exporter {}
    readonly property ArchiveImport importer: ArchiveImport {
        onFinished: root.imported()
    }
    // Made when it is first wanted.
    property FileDialog picker

    signal imported

    objectName: "shareSheet"
    title: qsTr("Import and back up")
    subtitle: qsTr("To join two tablets, back up one and import that file on the other.")

    // Tablets' pickers filter by a type that these files do not carry, so every file is offered and its bytes decide.
    Component {
        id: dialog

        FileDialog {
            title: qsTr("Choose a record or an archive")
            currentFolder: Preferences.downloads
            onAccepted: root.importer.start(selectedFile)
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        BigButton {
            objectName: "backUp"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.primaryTarget
            text: qsTr("Back up the archive")
            detail: qsTr("One file with everything, private notes and modern names included")
            iconName: "export"
            size: 24
            onClicked: root.exporter.backUp()
        }

        ExportFolder {
            Layout.fillWidth: true
            Layout.bottomMargin: Theme.padding
            exporter: root.exporter
        }

        BigButton {
            objectName: "importFile"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.primaryTarget
            text: root.importer.isBusy ? qsTr("Stop importing") : qsTr("Import or merge a file…")
            detail: root.importer.isBusy ? qsTr("%1% done").arg(root.importer.percent)
                                         : qsTr("Records, or another archive. A match that is already here is not doubled.")
            iconName: root.importer.isBusy ? "close" : "archive"
            size: 24
            onClicked: {
                if (root.importer.isBusy)
                    return root.importer.stop();
                root.picker = root.picker ?? dialog.createObject(root) as FileDialog;
                root.picker.open();
            }
        }

        ScrollColumn {
            objectName: "importReport"
            Layout.fillWidth: true
            Layout.fillHeight: true

            PlainLabel {
                width: parent.width
                leftPadding: Theme.gap
                topPadding: Theme.gap
                rightPadding: Theme.gap
                bottomPadding: Theme.gap
                text: root.importer.isBusy ? "" : Array.from(root.importer.report).join("\n")
                size: 20
                Accessible.role: Accessible.AlertMessage
            }
        }
    }
}
