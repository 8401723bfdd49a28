import QtQuick
import LayOn

BigButton {
    required property AnswerFace face

    objectName: face.key
    text: face.label
    detail: face.note
    // A narrow button keeps its words and loses its icon.
    iconName: width >= 50 + 9 * face.label.length ? face.icon : ""
    size: width < 170 || face.label.length > 14 ? 16 : 18
    closed: face.closed
    onClicked: face.choose()
    onRefused: face.choose()
}
