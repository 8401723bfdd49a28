import QtQuick
import LayOn

// A text box for a name that the draft tidies. It follows the draft (Undo, say), but not while only spaces differ.
TextBox {
    id: root

    required property string value

    function follow() {
        if (root.text.trim().replace(/\s+/g, " ") === root.value)
            return;
        root.text = root.value;
        root.cursorPosition = 0;
    }

    serif: true
    onValueChanged: follow()
    onAccepted: focus = false
    Component.onCompleted: follow()
}
