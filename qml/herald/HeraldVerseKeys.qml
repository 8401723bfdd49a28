import QtQuick
import LayOn

// Previous and Next, through the introductions or the closing.
Row {
    id: root

    required property HeraldController display

    visible: display.verse > 0
    spacing: Theme.gap

    BigButton {
        objectName: "versePrevious"
        width: Math.min(220, Math.round(root.width * 0.4))
        height: root.height
        text: qsTr("Previous")
        iconName: "previous"
        onClicked: root.display.showVerse(root.display.verse - 1)
    }

    BigButton {
        objectName: "verseNext"
        width: root.width - x
        height: root.height
        text: root.display.verse < root.display.verseCount ? qsTr("Next") : qsTr("Done")
        size: 28
        iconName: "next"
        iconAfter: true
        onClicked: root.display.showVerse(root.display.verse + 1)
    }
}
