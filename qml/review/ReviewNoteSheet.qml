import QtQuick
import QtQuick.Layouts
import LayOn

// A note, a star or a diagram for the chosen moment.
Sheet {
    id: root

    required property ReviewController review
    property bool isPrivate: false

    function write() {
        box.text = "";
        root.open();
    }

    function save() {
        Typing.finish();
        if (box.text.trim() !== "")
            root.review.addNote(box.text, root.isPrivate);
    }

    objectName: "reviewNoteSheet"
    title: qsTr("Mark this moment")
    subtitle: review.momentTitle

    Connections {
        target: root.review

        function onNoted() {
            root.review.filter = ReviewController.Notes;
            root.close();
        }
    }

    ScrollColumn {
        objectName: "marks"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 960)
        height: parent.height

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
        RowLayout {
            width: parent.width
            spacing: Theme.gap

            BigButton {
                objectName: "star"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 200
                text: qsTr("Star")
                detail: qsTr("The story tells it")
                iconName: "star"
                selected: root.review.isStarred
                Accessible.checkable: true
                onClicked: root.review.star(!selected)
            }
            BigButton {
                objectName: "diagram"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 200
                text: qsTr("Diagram")
                detail: qsTr("The story draws it")
                iconName: "document"
                selected: root.review.hasDiagram
                closed: !selected && !root.review.hasRoomForDiagram
                reason: qsTr("It has three")
                Accessible.checkable: true
                onClicked: root.review.chooseDiagram(!selected)
            }
        }
    }
}
