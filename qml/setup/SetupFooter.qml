import QtQuick
import LayOn

// Undo, the next step, and Start, which is open at every step.
Item {
    id: root

    required property SetupDraft draft
    // Empty at the last step.
    required property string nextStep

    signal next
    signal started

    height: Theme.primaryTarget

    ButtonFace {
        id: undo
        objectName: "setupUndo"
        width: 212
        height: parent.height
        text: qsTr("Undo")
        closed: root.draft.lastChange === ""
        Accessible.description: what.text
        onClicked: root.draft.undo()

        Icon {
            x: 14
            y: 18
            name: "undo"
            size: 28
            color: undo.ink
        }

        PlainLabel {
            x: 50
            y: 15
            text: undo.text
            size: 28
            bold: true
            color: undo.ink
        }

        NameLabel {
            id: what
            x: 14
            y: 54
            width: parent.width - 2 * x
            text: root.draft.lastChange || qsTr("Nothing to undo")
            size: 16
            leastSize: 15
            serif: false
            bold: false
            lineHeight: 1
            color: undo.ink
        }
    }

    BigButton {
        id: next
        objectName: "nextStep"
        x: root.width - (Viewport.portrait ? root.width - undo.width - Theme.gap : 380)
        width: Viewport.portrait ? 212 : 140
        height: parent.height
        visible: root.nextStep !== ""
        text: qsTr("Next")
        size: 22
        detail: root.nextStep
        iconName: "arrow"
        iconAfter: true
        onClicked: root.next()
    }

    BigButton {
        objectName: "start"
        x: next.x + (next.visible ? next.width + Theme.gap : 0)
        width: root.width - x
        primary: true
        text: qsTr("Start")
        iconName: "swords"
        onClicked: root.started()
    }
}
