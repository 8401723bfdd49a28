import QtQuick
import LayOn

// Words that wrap, then shrink as far as `leastSize`, and only then are broken or cut short. Give it a width.
// Qt shrinks text that is too wide or too high, but not text that has run out of lines: refit() does that.
PlainLabel {
    id: root

    property int leastSize: 0
    // It keeps its size, for a holder that takes its height from the label's implicit one.
    property bool grows: false
    // The largest size that refit() allows, or 0 for any.
    property int ceiling: 0
    property bool isRefitting: false

    // A function called later would fail if the label's screen had closed meanwhile. A signal is only not heard.
    signal refitDue

    function needsRefitting(): bool {
        return !root.isRefitting && (root.ceiling > 0 || root.overflows());
    }

    function overflows(): bool {
        return root.maximumLineCount > 1 && (root.truncated || root.contentWidth > root.width + 0.5);
    }

    function refit() {
        if (!root.needsRefitting())
            return;
        root.isRefitting = true;
        root.ceiling = 0;
        for (let size = root.fontInfo.pixelSize; size >= root.minimumPixelSize && root.overflows(); --size)
            root.ceiling = size;
        root.isRefitting = false;
    }

    // For a change that may come while Qt is laying the words out.
    function refitSoon() {
        if (root.needsRefitting())
            Qt.callLater(root.refitDue); // qmllint disable type
    }

    font.pixelSize: Math.max(Math.min(size, ceiling || size), Theme.leastText)
    minimumPixelSize: Math.max(Math.min(size, leastSize), Theme.leastText)
    fontSizeMode: grows ? Text.FixedSize : maximumLineCount > 1 ? Text.Fit : Text.HorizontalFit
    wrapMode: maximumLineCount === 1 ? Text.NoWrap : font.pixelSize > minimumPixelSize ? Text.WordWrap : Text.Wrap
    elide: grows ? Text.ElideNone : Text.ElideRight
    onTextChanged: refit()
    onWidthChanged: refit()
    onHeightChanged: refitSoon()
    onFontChanged: refitSoon()
    onRefitDue: refit()
    Component.onCompleted: refit()
}
