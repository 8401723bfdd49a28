import QtQuick
import LayOn

// Plain text of many lines. It scrolls to the line being typed.
Rectangle {
    id: root

    property alias name: typed.objectName
    property string label
    property alias text: typed.text
    property alias readOnly: typed.readOnly
    property int size: 22
    readonly property string preeditText: typed.preeditText
    readonly property Flickable view: paper
    readonly property real behindKeyboard: Viewport.hiddenBelow > 0
        ? Math.max(0, mapToItem(Viewport.overlay, 0, height).y + Viewport.hiddenBelow - Viewport.overlay.height) : 0

    radius: Theme.radius
    color: Theme.card
    border.color: typed.activeFocus ? Theme.focusRing : Theme.edge
    border.width: typed.activeFocus ? 4 : 2

    Flickable {
        id: paper

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.bottomMargin: Theme.margin + root.behindKeyboard
        contentHeight: typed.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        TextEdit {
            id: typed

            function followCursor() {
                if (activeFocus)
                    paper.contentY = Math.min(cursorRectangle.top, Math.max(paper.contentY, cursorRectangle.bottom - paper.height));
            }

            width: paper.width
            height: Math.max(implicitHeight, paper.height)
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            activeFocusOnTab: true
            color: Theme.text
            selectionColor: Theme.gold
            selectedTextColor: Theme.ink
            font.family: Theme.serif
            font.pixelSize: root.size
            font.hintingPreference: Font.PreferNoHinting
            Accessible.role: Accessible.EditableText
            Accessible.name: root.label
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus()
            onCursorRectangleChanged: followCursor()
        }
        onHeightChanged: typed.followCursor()
    }
}
