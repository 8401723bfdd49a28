pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The herald's sentence, or in its place a drill's cue or why a tap was refused; and Redo, while there is something to redo.
Item {
    id: root

    required property FieldController field
    required property CoachController coach
    readonly property bool canRedo: field.redoLabel !== "" && !coach.active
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
            visible: root.field.refusal === "" && !root.coach.active
            markup: root.field.heraldMarkup
        }

        Lazy {
            anchors.fill: parent
            active: root.field.refusal === "" && root.coach.active

            component: CueCard {
                coach: root.coach
            }
        }

        Lazy {
            anchors.fill: parent
            active: root.field.refusal !== ""
            component: RefusalCard {
                why: root.coach.active ? `${root.coach.news}\n${root.field.refusal}` : root.field.refusal
                rule: root.field.refusalRule
                onRuleWanted: root.ruleWanted(rule)
                onDismissed: root.field.dismissRefusal()
            }
        }
    }

    Lazy {
        x: Theme.leftHand ? root.width - width : 0
        width: root.redoWidth
        height: root.height
        active: root.canRedo
        component: UndoButton {
            objectName: "redo"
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
