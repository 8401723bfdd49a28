import QtQuick
import LayOn

// A note made afterwards.
Sheet {
    id: root

    required property ReviewController review
    property bool isPrivate: false

    function write() {
        box.text = "";
        root.open();
        box.forceActiveFocus();
    }

    function save() {
        Typing.finish();
        if (box.text.trim() !== "")
            root.review.addNote(box.text, root.isPrivate);
    }

    objectName: "reviewNoteSheet"
    title: qsTr("Add a note")
    subtitle: qsTr("It goes at the end of the record, and changes nothing else.")

    Connections {
        target: root.review

        function onNoted() {
            root.review.filter = ReviewController.Notes;
            root.close();
        }
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 960)
        spacing: Theme.gap

        TextBox {
            id: box
            objectName: "noteText"
            width: parent.width
            label: qsTr("Note")
            maximumLength: 4000
            onAccepted: root.save()
        }

        SegmentedSwitch {
            objectName: "noteAudience"
            width: parent.width
            keys: ["public", "private"]
            labels: [qsTr("For the chronicle"), qsTr("For the marshal only")]
            current: root.isPrivate ? 1 : 0
            onChosen: index => root.isPrivate = index === 1
        }

        BigButton {
            objectName: "saveNote"
            width: parent.width
            primary: true
            text: qsTr("Add the note")
            closed: box.text.trim() === "" && box.preeditText === ""
            reason: qsTr("Nothing is typed")
            onClicked: root.save()
        }
    }
}
