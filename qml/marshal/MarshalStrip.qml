import QtQuick
import QtQuick.Layouts
import LayOn

// Over a question: the way back, whom the question is about, and its rule.
Item {
    id: root

    required property MarshalController desk

    implicitHeight: Math.max(Viewport.compact ? Theme.target : 68, refusal.visible ? refusal.implicitHeight : 0)

    RowLayout {
        anchors.fill: parent
        spacing: Theme.margin

        BigButton {
            objectName: "marshal-back"
            Layout.fillHeight: true
            text: qsTr("Back")
            visible: root.desk.page.part !== MarshalPageFace.Menu
            iconName: "previous"
            iconOnly: Viewport.compact
            onClicked: root.desk.back()
        }

        // A phone has no other room for it.
        PhoneRefusal {
            id: refusal
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: Viewport.compact && why !== ""
            why: root.desk.refusal
            rule: root.desk.refusalRule
            onRuleWanted: root.desk.explainRefusal()
            onDismissed: root.desk.dismissRefusal()
        }

        MarshalCaption {
            objectName: "marshal-subject"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !refusal.visible
            face: root.desk.page.subject
            size: 20
            compact: true
        }

        RuleButton {
            objectName: "marshal-rule"
            Layout.fillHeight: true
            rule: refusal.visible || root.desk.page.part === MarshalPageFace.Rulebook ? "" : root.desk.page.rule
            onClicked: root.desk.showRule(rule)
        }
    }
}
