pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The call in very large type, with its aside and, set apart, the stage directions.
Card {
    id: root

    required property HeraldController display
    required property int crySize

    // It is as high as its words, which otherwise shrink to the height that it is given.
    property bool grows: false

    readonly property int inset: grows ? 22 : 32
    readonly property color ink: display.held ? Theme.ink : Theme.text
    readonly property color gilt: display.held ? Theme.ink : "#B8892A"

    implicitHeight: grows ? cry.y + cry.implicitHeight + foot.height + 38 : 0
    color: display.held ? Theme.gold : Theme.card

    Rectangle {
        anchors.fill: parent
        anchors.margins: 10
        color: "transparent"
        border.color: root.gilt
        border.width: 2
    }

    Repeater {
        model: 4

        Rectangle {
            required property int index

            x: index % 2 === 0 ? 4 : root.width - 18
            y: index < 2 ? 4 : root.height - 18
            width: 14
            height: 14
            rotation: 45
            antialiasing: true
            color: root.gilt
        }
    }

    Icon {
        id: horn
        x: root.inset
        y: 22
        name: "horn"
        size: 28
        color: root.ink
    }

    Caption {
        x: root.inset + 40
        anchors.verticalCenter: horn.verticalCenter
        visible: root.width > 500 || root.display.heading === ""
        text: qsTr("Cry now")
        size: 17
        color: root.ink
    }

    PlainLabel {
        objectName: "heraldHeading"
        x: root.width - width - root.inset
        anchors.verticalCenter: horn.verticalCenter
        text: root.display.heading
        size: 17
        color: root.display.held ? Theme.ink : Theme.quietText
    }

    MarkupLabel {
        id: cry
        objectName: "heraldCry"
        x: root.inset
        y: 54
        width: root.width - 2 * root.inset
        height: grows ? implicitHeight : foot.y - y - 4
        grows: root.grows
        text: root.display.hasMatch ? root.display.cryMarkup : ""
        size: root.crySize
        serif: true
        lineHeight: 0.86
        color: root.ink
    }

    Column {
        id: foot
        x: root.inset
        y: root.height - height - 22
        width: root.width - 2 * root.inset
        spacing: 6

        Rectangle {
            width: parent.width
            height: 1
            visible: root.display.aside !== "" || root.display.directions !== ""
            color: Theme.hairline
        }

        PlainLabel {
            objectName: "heraldAside"
            width: parent.width
            visible: text !== ""
            text: root.display.aside
            size: !root.grows && root.height > 450 ? 23 : 20
            serif: true
            font.italic: true
            lineHeight: 0.9
            color: root.ink
        }

        Row {
            visible: root.display.directions !== ""
            spacing: Theme.gap

            Icon {
                name: "arrow"
                color: root.ink
            }

            PlainLabel {
                objectName: "heraldDirections"
                width: foot.width - 30
                text: root.display.directions
                size: 17
                maximumLineCount: root.grows ? 40 : 7
                color: root.ink
            }
        }
    }
}
