import QtQuick
import QtQuick.Templates as T
import LayOn

// Anything that can be tapped, or reached with Tab and pressed with Space or Enter. It draws only its focus ring.
Item {
    id: root

    // Also its accessible name.
    property string text
    property bool selected: false
    // A closed action stays in sight, and a tap on it gives `refused` in place of `clicked`.
    property bool closed: false
    readonly property bool pressed: touch.pressed

    signal clicked
    signal refused

    function activate() {
        if (root.closed)
            root.refused();
        else
            root.clicked();
    }

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.checked: selected
    Accessible.onPressAction: activate()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            root.activate();
    }

    // Unlike a MouseArea, this still answers while another finger rests on the screen.
    T.AbstractButton {
        id: touch

        // Leaving a text box commits what is typed and puts the on-screen keyboard away.
        function tap() {
            if (Window.activeFocusItem instanceof TextInput)
                Window.activeFocusItem.focus = false;
            root.activate();
        }

        anchors.fill: parent
        focusPolicy: Qt.NoFocus
        hoverEnabled: false
        Accessible.ignored: true
        onClicked: tap()
        onDoubleClicked: tap()
    }

    Loader {
        anchors.fill: parent
        z: 1
        active: root.activeFocus
        sourceComponent: FocusRing {}
    }
}
