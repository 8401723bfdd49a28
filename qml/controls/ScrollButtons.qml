import QtQuick
import LayOn

// Pages a list up and down, so that nothing needs a drag. They stand at the foot of their parent, or at its side where
// height is short. Their objectNames are `name`, then "-up" and "-down".
Grid {
    id: root

    required property Flickable flickable
    required property string name

    readonly property bool beside: Viewport.low || Viewport.compact && parent.height < 300
    // With room for only one, it goes round from the end to the beginning.
    readonly property bool single: beside && height < 2 * Theme.target + Theme.gap
    // What they take from the list.
    readonly property int roomAcross: visible && beside ? Theme.target + Theme.gap : 0
    readonly property int roomDown: visible && !beside ? Theme.target + Theme.gap : 0

    function scrollTo(y: real) {
        const last = root.flickable.originY + Math.max(0, root.flickable.contentHeight - root.flickable.height);
        root.flickable.cancelFlick();
        root.flickable.contentY = Math.max(root.flickable.originY, Math.min(y, last));
    }

    // A page overlaps the one before, so that a row cut by the edge is seen whole.
    function page(pages: int) {
        const overlap = Math.min(2 * Theme.target, root.flickable.height / 3);
        root.scrollTo(root.flickable.contentY + pages * (root.flickable.height - overlap));
    }

    // Follows the keyboard's focus.
    function reveal(item: Item) {
        let ancestor = item;
        while (ancestor && ancestor !== root.flickable.contentItem)
            ancestor = ancestor.parent;
        if (!ancestor || item.height > root.flickable.height)
            return;
        const top = item.mapToItem(root.flickable.contentItem, 0, 0).y;
        root.scrollTo(Math.min(top, Math.max(root.flickable.contentY, top + item.height - root.flickable.height)));
    }

    readonly property Item focused: Window.activeFocusItem

    x: parent.width - width
    y: parent.height - height
    width: beside ? Theme.target : parent.width
    height: beside ? parent.height : Theme.target
    columns: beside ? 1 : 2
    spacing: Theme.gap
    onFocusedChanged: reveal(focused)

    BigButton {
        objectName: `${root.name}-up`
        width: down.width
        height: down.height
        visible: !root.single
        text: qsTr("Scroll up")
        iconName: "up"
        iconOnly: true
        closed: root.flickable.atYBeginning
        onClicked: root.page(-1)
    }

    BigButton {
        id: down

        readonly property bool goesRound: root.single && root.flickable.atYEnd

        objectName: `${root.name}-down`
        width: root.beside ? root.width : (root.width - root.spacing) / 2
        height: root.beside && !root.single ? (root.height - root.spacing) / 2 : root.height
        text: goesRound ? qsTr("Scroll to the top") : qsTr("Scroll down")
        iconName: goesRound ? "up" : "down"
        iconOnly: true
        closed: root.flickable.atYEnd && !root.single
        onClicked: goesRound ? root.scrollTo(root.flickable.originY) : root.page(1)
    }
}
