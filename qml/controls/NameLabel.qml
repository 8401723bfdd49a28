import QtQuick
import LayOn

// A person's or a team's name: it wraps to two lines, then shrinks, and only then is cut short. Give it a width.
PlainLabel {
    id: root

    property int leastSize: 18
    property int shrunk: 0

    // Qt shrinks text that is too wide or too tall, but not text that has run out of lines.
    function fitLines() {
        root.shrunk = 0;
        while (root.truncated && root.maximumLineCount > 1 && root.size - root.shrunk > root.minimumPixelSize)
            root.shrunk = Math.min(root.shrunk + 2, root.size - root.minimumPixelSize);
    }

    size: 22
    serif: true
    bold: true
    lineHeight: maximumLineCount > 1 ? 0.85 : 1
    maximumLineCount: 2
    wrapMode: maximumLineCount > 1 ? Text.Wrap : Text.NoWrap
    font.pixelSize: Math.max(size - shrunk, Theme.leastText)
    fontSizeMode: Text.Fit
    minimumPixelSize: Math.max(leastSize, Theme.leastText)
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    onTextChanged: fitLines()
    onWidthChanged: fitLines()
    Component.onCompleted: fitLines()
}
