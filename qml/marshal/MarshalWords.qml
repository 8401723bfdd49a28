import QtQuick
import LayOn

// For words that no stock phrase gives.
Item {
    id: root

    signal given(text: string)

    function give() {
        const words = box.text.trim();
        if (words === "")
            return;
        box.clear();
        box.focus = false;
        root.given(words);
    }

    TextBox {
        id: box
        objectName: "marshal-words"
        width: root.width - record.width - Theme.gap
        height: root.height
        iconName: "edit"
        placeholderText: qsTr("Tap a phrase below, or type your own")
        maximumLength: 1000
        onAccepted: root.give()
    }

    BigButton {
        id: record
        objectName: "marshal-record"
        x: root.width - width
        width: Viewport.compact ? Theme.target : 200
        height: root.height
        text: qsTr("Record")
        iconName: "check"
        iconOnly: Viewport.compact
        solid: !closed
        closed: box.displayText.trim() === ""
        reason: qsTr("Nothing is typed")
        onClicked: root.give()
        onRefused: box.forceActiveFocus()
    }
}
