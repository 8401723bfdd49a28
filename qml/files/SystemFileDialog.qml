import QtQuick
import QtQuick.Dialogs
import LayOn

// Tablets' pickers filter by a type that our files seldom carry, so every file is offered and its bytes decide.
FileDialog {
    required property FileChooser chooser

    title: chooser.title
    onAccepted: chooser.chosen(selectedFile)
    Component.onCompleted: open()
}
