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

        // It stops short of an on-screen keyboard, and scrolls to the line being typed.
        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Layout.maximumHeight
            Layout.maximumHeight: Viewport.narrow ? 240 : Viewport.portrait ? 440 : 180
            radius: Theme.radius
            color: Theme.card
            border.color: typed.activeFocus ? Theme.focusRing : Theme.edge
            border.width: typed.activeFocus ? 4 : 2

            Flickable {
                id: paper
                anchors.fill: parent
                anchors.margins: Theme.margin
                contentHeight: typed.height
                clip: true
                boundsBehavior: Flickable.StopAtBounds

                TextEdit {
                    id: typed
                    objectName: "typedRoster"
                    width: paper.width
                    height: Math.max(implicitHeight, paper.height)
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                    activeFocusOnTab: true
                    color: Theme.text
                    selectionColor: Theme.gold
                    selectedTextColor: Theme.ink
                    font.family: Theme.serif
                    font.pixelSize: 22
                    Accessible.role: Accessible.EditableText
                    Accessible.name: qsTr("Names, one on each line")
                    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus()
                    onCursorRectangleChanged: paper.contentY = Math.min(
                        cursorRectangle.top, Math.max(paper.contentY, cursorRectangle.bottom - paper.height))
                }
            }
        }

        Item {
            Layout.fillHeight: true
        }

        RosterFoot {
            name: "readTyped"
            text: qsTr("Preview")
            iconName: "search"
            closed: typed.length === 0 && typed.preeditText === ""
            reason: qsTr("No names are typed")
            onClicked: {
                Typing.finish();
                root.importer.readText(typed.text);
            }
        }
    }
}
