import QtQuick
import LayOn

// Pages a list up and down, so that nothing needs a drag. Their objectNames are `name`, then "-up" and "-down".
Row {
    id: root

    required property Flickable flickable
    required property string name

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

    height: Theme.target
    spacing: Theme.gap
    onFocusedChanged: reveal(focused)

    BigButton {
        objectName: `${root.name}-up`
        width: (root.width - root.spacing) / 2
        text: qsTr("Scroll up")
        iconName: "up"
        iconOnly: true
        closed: root.flickable.atYBeginning
        onClicked: root.page(-1)
    }

    BigButton {
        objectName: `${root.name}-down`
        width: (root.width - root.spacing) / 2
        text: qsTr("Scroll down")
        iconName: "down"
        iconOnly: true
        closed: root.flickable.atYEnd
        onClicked: root.page(1)
    }
}
