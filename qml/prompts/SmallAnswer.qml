import QtQuick
import LayOn

BigButton {
    required property AnswerFace face

    objectName: face.key
    implicitWidth: Theme.target
    text: face.label
    detail: face.note
    // A narrow button keeps its words and loses its icon.
    iconName: width >= Math.max(54 + 8.5 * face.label.length, 54 + 8 * face.note.length) ? face.icon : ""
    size: width >= 56 + 10 * face.label.length ? 18 : Viewport.compact ? 15 : 16
    closed: face.closed
    onClicked: face.choose()
    onRefused: face.choose()
}
