pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's sentence, or in its place why a tap was refused; and Redo, while there is something to redo.
Item {
    id: root

    required property FieldController field
    readonly property bool canRedo: field.redoLabel !== ""
    readonly property int redoWidth: height > 100 ? 132 : 212

    signal ruleWanted(rule: string)

    Item {
        id: line
        x: root.canRedo && !Theme.leftHand ? root.width - width : 0
        width: root.width - (root.canRedo ? root.redoWidth + Theme.gap : 0)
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

    Recycler {
        count: root.canRedo ? 1 : 0

        UndoButton {
            objectName: "redo"
            x: Theme.leftHand ? root.width - width : 0
            width: root.redoWidth
            height: root.height
            text: qsTr("Redo")
            iconName: "redo"
            label: root.field.redoLabel
            onClicked: {
                Taps.guard();
                root.field.redo();
            }
        }
    }
}
