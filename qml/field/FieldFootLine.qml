pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's sentence, or in its place why a tap was refused; and Redo, while there is something to redo.
Item {
    id: root

    required property FieldController field
    readonly property bool canRedo: field.redoLabel !== ""

    signal ruleWanted(rule: string)

    Item {
        id: line
        x: root.canRedo && !Theme.leftHand ? root.width - width : 0
        width: root.width - (root.canRedo ? redo.width + Theme.gap : 0)
        height: root.height

        HeraldLine {
            objectName: "heraldLine"
            anchors.fill: parent
            visible: root.field.refusal === ""
            markup: root.field.heraldMarkup
        }

        Recycler {
            count: root.field.refusal !== "" ? 1 : 0

            RefusalCard {
                anchors.fill: parent
                why: root.field.refusal
                rule: root.field.refusalRule
                onRuleWanted: root.ruleWanted(rule)
                onDismissed: root.field.dismissRefusal()
            }
        }
    }

    UndoButton {
        id: redo
        objectName: "redo"
        x: Theme.leftHand ? root.width - width : 0
        width: root.height > 100 ? 132 : 212
        height: root.height
        visible: root.canRedo
        text: qsTr("Redo")
        iconName: "redo"
        label: root.field.redoLabel
        onClicked: {
            Taps.guard();
            root.field.redo();
        }
    }
}
