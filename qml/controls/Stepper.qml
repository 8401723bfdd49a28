import QtQuick
import LayOn

// A number between Less and More. Their objectNames are the stepper's, then "-less", "-value" and "-more".
Item {
    id: root

    required property int value
    property int least: 0
    property int most: 99
    property int step: 1
    // What the number is of, for a screen reader.
    property string label
    property string text: String(value)
    // The number is a button too.
    property bool tappable: false
    property bool selected: false

    signal chosen(value: int)
    signal tapped

    implicitWidth: 260
    implicitHeight: Theme.target

    BigButton {
        id: less
        objectName: `${root.objectName}-less`
        width: Viewport.compact ? Theme.target : 72
        height: parent.height
        text: qsTr("Less: %1").arg(root.label)
        iconName: "minus"
        iconOnly: true
        closed: root.value <= root.least
        onClicked: root.chosen(Math.max(root.least, root.value - root.step))
    }

    PlainLabel {
        anchors.left: less.right
        anchors.right: more.left
        anchors.verticalCenter: parent.verticalCenter
        visible: !root.tappable
        text: root.text
        size: Viewport.compact ? 18 : 22
        bold: true
        horizontalAlignment: Text.AlignHCenter
    }

    BigButton {
        objectName: `${root.objectName}-value`
        anchors.left: less.right
        anchors.right: more.left
        anchors.margins: Theme.gap
        height: parent.height
        visible: root.tappable
        text: root.text
        size: Viewport.compact ? 18 : 22
        selected: root.selected
        Accessible.description: root.label
        onClicked: root.tapped()
    }

    BigButton {
        id: more
        objectName: `${root.objectName}-more`
        anchors.right: parent.right
        width: Viewport.compact ? Theme.target : 72
        height: parent.height
        text: qsTr("More: %1").arg(root.label)
        iconName: "plus"
        iconOnly: true
        closed: root.value >= root.most
        onClicked: root.chosen(Math.min(root.most, root.value + root.step))
    }
}
