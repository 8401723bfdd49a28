import QtQuick
import LayOn

// What every drawn answer has in common.
RaisedButton {
    required property AnswerFace face

    objectName: face.key
    text: face.label
    closed: face.closed
    selected: face.chosen
    Accessible.description: face.note
    onClicked: face.choose()
    onRefused: face.choose()
}
