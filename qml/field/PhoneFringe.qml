pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// One line beside the Marshal's button: the summary, or in its place a failed save, a drill's cue, or why a tap was refused.
FieldFringe {
    id: root

    required property PhoneFieldLayout layout

    Placed {
        id: line
        box: root.layout.title
        visible: root.field.refusal === ""

        Lazy {
            width: summary.x - 4
            height: line.height
            active: root.saving.failed
            component: SaveBanner {
                saving: root.saving
                onOptionsWanted: root.ways.savingWanted()
            }
        }

        Item {
            id: names
            width: 60
            height: line.height
            visible: root.layout.hasNames && !root.saving.failed && !cue.active

            NamesButton {}
        }

        Lazy {
            id: cue

            anchors.fill: parent
            active: root.coach.active && !root.saving.failed

            component: CueCard {
                coach: root.coach
            }
        }

        FieldSummary {
            id: summary
            x: line.width - width
            width: root.saving.failed ? Theme.target : line.width - (names.visible ? names.width + 4 : 0)
            visible: !cue.active
            field: root.field
            onClicked: root.ways.summaryWanted()
        }
    }

    Lazy {
        x: line.x
        y: line.y
        width: line.width
        active: root.field.refusal !== ""
        component: PhoneRefusal {
            why: root.field.refusal
            rule: root.field.refusalRule
            onRuleWanted: root.ways.ruleWanted(rule)
            onDismissed: root.field.dismissRefusal()
        }
    }
}
