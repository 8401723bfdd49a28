import QtQuick
import QtQuick.Templates as T
import LayOn

// One line of text. `placeholderText` is also its accessible name, unless it has a `label`.
T.TextField {
    id: root

    // Small capitals above the text.
    property string label
    property string iconName
    property bool serif: false

    implicitWidth: 240
    implicitHeight: label ? 68 : Theme.target
    leftPadding: iconName ? 46 : Theme.padding
    rightPadding: Theme.padding
    topPadding: label ? 22 : 0
    verticalAlignment: TextInput.AlignVCenter
    maximumLength: 200
    color: Theme.text
    selectionColor: Theme.gold
    selectedTextColor: Theme.ink
    font.family: serif ? Theme.serif : Theme.sans
    font.pixelSize: serif ? 22 : 18
    font.weight: serif ? Font.Bold : Font.Medium
    font.hintingPreference: Font.PreferNoHinting
    Accessible.name: label || placeholderText
    // Enter ends the typing, and goes no further.
    Keys.priority: Keys.AfterItem
    Keys.onReturnPressed: event => event.accepted = true
    Keys.onEnterPressed: event => event.accepted = true

    background: Rectangle {
        radius: Theme.radius
        color: Theme.card
        border.color: root.activeFocus ? Theme.focusRing : Theme.edge
        border.width: root.activeFocus ? 4 : 2
    }

    Icon {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        color: Theme.quietText
    }

    Caption {
        x: root.leftPadding
        y: 8
        text: root.label
        Accessible.ignored: true
    }

    NameDetail {
        x: root.leftPadding
        y: root.topPadding
        width: root.width - root.leftPadding - root.rightPadding
        height: root.height - root.topPadding
        visible: root.length === 0 && root.preeditText === ""
        text: root.placeholderText
        size: 18
        leastSize: 15
        verticalAlignment: Text.AlignVCenter
    }
}
