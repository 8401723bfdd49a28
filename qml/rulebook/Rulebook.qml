pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The rules with a search box, and with their contents beside them where there is room.
Item {
    id: root

    // The rule to turn to and mark.
    property string rule
    readonly property bool roomy: width > 1000 && !Viewport.compact

    function turnTo(row: int) {
        rules.view.forceLayout();
        rules.view.positionViewAtIndex(Math.max(0, row), ListView.Beginning);
    }

    function turnToRule() {
        search.clear();
        root.turnTo(book.rowOfRule(root.rule));
    }

    function turnToChapter(chapter: string) {
        search.clear();
        contentsButton.selected = false;
        root.turnTo(book.rowOfChapter(chapter));
        Taps.guard();
    }

    onRuleChanged: Qt.callLater(turnToRule) // qmllint disable type
    Component.onCompleted: Qt.callLater(turnToRule) // qmllint disable type

    RulebookController {
        id: book
        search: search.text
    }

    BigButton {
        id: contentsButton
        objectName: "rule-contents"
        visible: !root.roomy
        text: qsTr("Contents")
        iconName: "menu"
        iconOnly: Viewport.narrow
        Accessible.checkable: true
        onClicked: selected = !selected
    }

    TextBox {
        id: search
        objectName: "rule-search"
        x: root.roomy ? 0 : contentsButton.width + Theme.gap
        width: root.roomy ? 380 : root.width - x
        iconName: "search"
        placeholderText: qsTr("A word, or a rule's number")
        onTextEdited: contentsButton.selected = false
    }

    ScrollList {
        objectName: "chapters"
        y: search.height + Theme.gap
        width: root.roomy ? search.width : root.width
        height: root.height - y
        visible: root.roomy || contentsButton.selected
        spacing: 4
        model: visible ? book.chapters : []
        delegate: RaisedButton {
            id: chapter

            required property string modelData
            required property int index

            objectName: `chapter-${index}`
            width: ListView.view.width
            height: Math.max(Theme.target, chapterName.height + 12)
            text: modelData
            onClicked: root.turnToChapter(modelData)

            PlainLabel {
                id: chapterName
                x: Theme.margin
                width: parent.width - 2 * x
                anchors.verticalCenter: parent.verticalCenter
                text: chapter.text
                bold: true
            }
        }
    }

    Item {
        x: root.roomy ? search.width + Theme.margin : 0
        y: root.roomy ? 0 : search.height + Theme.gap
        width: root.width - x
        height: root.height - y
        visible: root.roomy || !contentsButton.selected

        Flow {
            id: key
            x: Theme.padding
            width: parent.width - x

            PlainLabel {
                padding: 4
                rightPadding: Theme.padding
                text: qsTr("Plain text is the traditional rule.")
                size: 15
            }

            Rectangle {
                width: rulingKey.width + Theme.margin
                height: rulingKey.height + 8
                color: Theme.tint

                PlainLabel {
                    id: rulingKey
                    anchors.centerIn: parent
                    text: qsTr("[A ruling: our reading where the rules are silent.]")
                    size: 15
                }
            }
        }

        ScrollList {
            id: rules
            objectName: "rules"
            y: key.height + 4
            width: parent.width
            height: parent.height - y
            spacing: Theme.gap
            emptyText: qsTr("No rule has all of those words.")
            model: book.passages
            delegate: RuleEntry {
                width: ListView.view.width
                marked: number !== "" && number === root.rule
            }
        }
    }
}
