import QtQuick
import QtQuick.Layouts
import LayOn

// The story, to read, edit and copy. What is typed stays here until it is saved.
ColumnLayout {
    id: root

    required property ReviewController review
    property string given
    property bool isCopied: false
    readonly property bool isChanged: page.text !== given || page.preeditText !== ""

    signal revertWanted

    function take() {
        page.text = root.review.story.text;
        root.given = page.text;
    }

    function save() {
        Typing.finish();
        if (root.isChanged)
            root.review.saveStory(page.text);
    }

    spacing: Theme.gap

    Connections {
        target: root.review.story

        function onChanged() {
            if (!root.isChanged)
                root.take();
        }
    }
    Connections {
        target: root.review

        function onStorySaved() {
            root.take();
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        ScrollButtons {
            id: buttons

            flickable: page.view
            name: "story"
        }
        TextPage {
            id: page

            name: "storyText"
            label: qsTr("The story. Its first line is the headline.")
            width: parent.width - buttons.roomAcross
            height: parent.height - buttons.roomDown
            readOnly: root.review.fromLink
            size: Viewport.compact ? 19 : 22
            onTextChanged: root.isCopied = false
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        BigButton {
            objectName: "copyStory"
            Layout.fillWidth: true
            text: root.isCopied ? qsTr("Copied") : qsTr("Copy")
            onClicked: {
                Typing.finish();
                root.review.story.copy(page.text);
                root.isCopied = true;
            }
        }
        BigButton {
            objectName: "revertStory"
            Layout.fillWidth: true
            visible: root.isChanged || root.review.story.isEdited && !root.review.fromLink
            text: root.isChanged ? qsTr("Discard") : qsTr("Start again…")
            onClicked: root.isChanged ? root.take() : root.revertWanted()
        }
        BigButton {
            objectName: "saveStory"
            Layout.fillWidth: true
            visible: root.isChanged
            primary: true
            text: qsTr("Save")
            onClicked: root.save()
        }
    }
}
