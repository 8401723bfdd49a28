pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Where a roster comes from: a file, the clipboard, or names typed here.
Item {
    id: root

    required property RosterImportController importer

    objectName: "rosterSource"

    FileChooser {
        id: chooser
        title: qsTr("Choose a roster")
        onChosen: file => root.importer.readFile(file)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            BigButton {
                objectName: "chooseFile"
                Layout.fillWidth: true
                Layout.preferredWidth: 380
                Layout.preferredHeight: Viewport.narrow ? 96 : Theme.primaryTarget
                text: qsTr("Choose a file…")
                detail: qsTr("Excel (.xlsx), CSV or plain text")
                iconName: "document"
                size: Viewport.compact ? 18 : 24
                onClicked: chooser.open()
            }

            BigButton {
                objectName: "pasteRoster"
                Layout.fillWidth: true
                Layout.preferredWidth: 380
                Layout.preferredHeight: Viewport.narrow ? 96 : Theme.primaryTarget
                text: qsTr("Paste")
                detail: qsTr("Cells or a list that you have copied")
                iconName: "edit"
                size: Viewport.compact ? 18 : 24
                onClicked: root.importer.readClipboard()
            }
        }

        Caption {
            Layout.topMargin: Theme.gap
            text: qsTr("Or type the names, one on each line")
        }

        // It stops short of an on-screen keyboard.
        TextPage {
            id: typed

            name: "typedRoster"
            label: qsTr("Names, one on each line")
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Layout.maximumHeight
            Layout.maximumHeight: Viewport.narrow ? 240 : Viewport.portrait ? 440 : 180
        }
        Item {
            Layout.fillHeight: true
        }

        RosterFoot {
            name: "readTyped"
            text: qsTr("Preview")
            iconName: "search"
            closed: typed.text === "" && typed.preeditText === ""
            reason: qsTr("No names are typed")
            onClicked: {
                Typing.finish();
                root.importer.readText(typed.text);
            }
        }
    }
}
