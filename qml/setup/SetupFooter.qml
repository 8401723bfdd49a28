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

    UndoButton {
        id: undo
        objectName: "setupUndo"
        width: Viewport.narrow ? 150 : 212
        height: parent.height
        label: root.draft.lastChange
        onClicked: root.draft.undo()
    }

    BigButton {
        id: next
        objectName: "nextStep"
        x: root.width - (Viewport.portrait ? root.width - undo.width - Theme.gap : 380)
        width: Viewport.narrow ? 116 : Viewport.portrait ? 212 : 140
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
