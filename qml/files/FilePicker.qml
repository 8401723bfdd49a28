pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Our own picker of a file or a folder, for a finger.
Sheet {
    id: root

    required property FileChooser chooser

    readonly property FolderController folder: FolderController {
        foldersOnly: root.chooser.wantsFolder
    }

    function choose(place: url) {
        root.close();
        root.chooser.chosen(place);
    }

    objectName: "filePicker"
    title: chooser.title
    Component.onCompleted: open()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            BigButton {
                objectName: "folderUp"
                text: qsTr("Up")
                iconName: "up"
                iconOnly: Viewport.compact
                closed: root.folder.isRoot
                onClicked: root.folder.goUp()
            }

            TextBox {
                objectName: "folderPath"
                Layout.fillWidth: true
                maximumLength: 4096
                text: root.folder.path
                placeholderText: qsTr("A folder")
                inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
                onAccepted: root.folder.enterPath(text)
            }

            BigButton {
                objectName: "folderPlaces"
                text: qsTr("Places")
                iconName: "home"
                iconOnly: Viewport.compact
                onClicked: root.folder.listPlaces()
            }
        }

        InlineNotice {
            objectName: "folderProblem"
            Layout.fillWidth: true
            text: root.folder.problem
        }

        ScrollList {
            objectName: "folderEntries"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 4
            model: root.folder.entries
            emptyText: root.chooser.wantsFolder ? qsTr("There is no folder in this one.") : qsTr("This folder is empty.")

            delegate: ListCard {
                required property folderEntry row

                objectName: `file-${row.name}`
                width: ListView.view.width
                height: 72
                text: row.name
                detail: row.detail
                serif: false
                iconName: row.isFolder ? "next" : "document"
                onClicked: {
                    Taps.guard();
                    if (row.isFolder)
                        root.folder.url = row.url;
                    else
                        root.choose(row.url);
                }
            }
        }

        BigButton {
            objectName: "useFolder"
            Layout.fillWidth: true
            visible: root.chooser.wantsFolder
            primary: true
            text: qsTr("Use this folder")
            iconName: "check"
            onClicked: root.choose(root.folder.url)
        }
    }
}
