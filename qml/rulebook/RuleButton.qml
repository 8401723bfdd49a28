import QtQuick
import LayOn

// A link to a rule. There is none without a number.
BigButton {
    required property string rule

    visible: rule !== ""
    text: rule
    iconName: "book"
    size: 15
    Accessible.name: qsTr("Rule %1").arg(rule)
}
