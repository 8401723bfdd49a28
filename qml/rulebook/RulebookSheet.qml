pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The rulebook over another screen. Nothing of it is loaded until it is opened.
Sheet {
    id: root

    property string rule

    // With "", it opens at the beginning.
    function showRule(number: string) {
        root.rule = number;
        root.open();
    }

    objectName: "rulebookSheet"
    title: qsTr("Rulebook")
    z: 30

    Lazy {
        anchors.fill: parent
        active: root.visible
        component: Rulebook {
            rule: root.rule
        }
    }
}
