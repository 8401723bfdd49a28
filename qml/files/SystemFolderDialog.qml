import QtQuick
import QtQuick.Dialogs
import LayOn

FolderDialog {
    required property FileChooser chooser

    title: chooser.title
    onAccepted: chooser.chosen(selectedFolder)
    Component.onCompleted: open()
}
