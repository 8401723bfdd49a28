import QtQuick
import QtQuick.Layouts
import LayOn

// Over a question: the way back, whom the question is about, and its rule.
Item {
    id: root

    required property MarshalDesk desk

    implicitHeight: 68

    RowLayout {
        anchors.fill: parent
        spacing: Theme.margin

        BigButton {
            objectName: "marshal-back"
            Layout.fillHeight: true
            text: qsTr("Back")
            iconName: "previous"
            onClicked: root.desk.back()
        }

        MarshalCaption {
            objectName: "marshal-subject"
            Layout.fillWidth: true
            Layout.fillHeight: true
            face: root.desk.page.subject
            size: 20
            compact: true
        }

        RuleButton {
            objectName: "marshal-rule"
            Layout.fillHeight: true
            rule: root.desk.page.shape === "rulebook" ? "" : root.desk.page.rule
            onClicked: root.desk.showRule(rule)
        }
    }
}
